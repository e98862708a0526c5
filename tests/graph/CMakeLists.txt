# Tests of what the window needs and that needs no window.
