"""Monopoly Gamer: coins, power-ups and boss fights.

Rule numbers are those of docs/games/gamer.md.
"""
