# Tests that drive the real window with real input events.
