"""The screen of packs: their order, their switches, and sharing them."""
