"""The screens that show, pick and edit teams."""
