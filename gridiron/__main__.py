"""`python -m gridiron` is the `gridiron` command."""

from gridiron.cli import main

if __name__ == "__main__":
    main()
