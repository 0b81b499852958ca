"""The window. Its layers, from the bottom: backend, kit, art and sound, screens, app, launch."""
