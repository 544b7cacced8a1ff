"""An event's own logos, colour, words, signatories and prizes."""
