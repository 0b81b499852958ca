"""The keys of the keyboard. One that types a character has that character's code."""

from enum import IntEnum


class Key(IntEnum):
    # Any key that is not named here.
    OTHER = 0
    BACKSPACE = 8
    TAB = 9
    ENTER = 13
    ESCAPE = 27
    SPACE = 32
    PLUS = 43
    COMMA = 44
    MINUS = 45
    PERIOD = 46
    DIGIT_0 = 48
    DIGIT_1 = 49
    DIGIT_2 = 50
    DIGIT_3 = 51
    DIGIT_4 = 52
    DIGIT_5 = 53
    DIGIT_6 = 54
    DIGIT_7 = 55
    DIGIT_8 = 56
    DIGIT_9 = 57
    EQUALS = 61
    LEFT_BRACKET = 91
    RIGHT_BRACKET = 93
    A = 97
    B = 98
    C = 99
    D = 100
    E = 101
    F = 102
    G = 103
    H = 104
    I = 105  # noqa: E741
    J = 106
    K = 107
    L = 108
    M = 109
    N = 110
    O = 111  # noqa: E741
    P = 112
    Q = 113
    R = 114
    S = 115
    T = 116
    U = 117
    V = 118
    W = 119
    X = 120
    Y = 121
    Z = 122
    DELETE = 127
    F1 = 0x4000003A
    F2 = 0x4000003B
    F5 = 0x4000003E
    F10 = 0x40000043
    F11 = 0x40000044
    INSERT = 0x40000049
    HOME = 0x4000004A
    PAGE_UP = 0x4000004B
    END = 0x4000004D
    PAGE_DOWN = 0x4000004E
    RIGHT = 0x4000004F
    LEFT = 0x40000050
    DOWN = 0x40000051
    UP = 0x40000052

    @classmethod
    def of(cls, character: str) -> "Key":
        """The key that types a character without Shift."""
        return cls(ord(character))
