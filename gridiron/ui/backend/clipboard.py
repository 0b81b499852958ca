"""The desktop's clipboard, which not every desktop has."""

import pygame


def copy(text: str) -> bool:
    """Say whether it worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def shareable(code: str) -> str:
    """What to copy so that someone else can play a code."""
    return code


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
