from tests.network.laptop import home  # noqa: F401
