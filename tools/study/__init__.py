"""The study of version 1.3's change to the defense: `legacy` beside `classic`."""
