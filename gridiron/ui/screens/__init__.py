"""The screens, in a folder for each part of the window, and what they all share."""
