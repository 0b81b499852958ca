"""Made-up plays in a file as wide as nflverse's, for the benchmark to read."""

import gzip
from pathlib import Path
from random import Random

WIDTH = 370
GAME_ROWS = 160


def write_plays(path: Path, rows: int) -> None:
    """One game, played over and over. The file's name chooses its kind."""
    game, games = _game(), range(rows // GAME_ROWS)
    if path.suffix == ".parquet":
        _write_parquet(path, game, games)
        return
    lines = [",".join(map(str, row)) for row in zip(*game.values(), strict=True)]
    with gzip.open(path, "wb", 1) if path.suffix == ".gz" else path.open("wb") as stream:
        stream.write(f"game_id,{','.join(game)}\n".encode())
        for number in games:
            stream.write("".join(f"{number},{line}\n" for line in lines).encode())


def _game() -> dict[str, list[object]]:
    luck, plays = Random(1), range(GAME_ROWS)
    game: dict[str, list[object]] = {
        "qtr": [1 + 4 * play // GAME_ROWS for play in plays],
        "down": [1 + play % 4 for play in plays],
        "ydstogo": [luck.randint(1, 15) if play % 4 else 10 for play in plays],
        "play_type": [luck.choice(("run", "pass")) for _ in plays],
        "posteam": [luck.choice(("NOR", "SOU")) for _ in plays],
        "yards_gained": [luck.randint(-5, 20) for _ in plays],
        "total_home_score": [play // 7 for play in plays],
        "total_away_score": [play // 9 for play in plays],
    }
    for name in ("interception", "fumble_lost", "penalty"):
        game[name] = [int(luck.random() < 0.02) for _ in plays]
    # As in the real files, a fifth of the columns are long decimals and the rest are short.
    for column in range(len(game) + 1, WIDTH):
        short = "NA" if column % 2 else 0
        game[f"other_{column}"] = [short if column % 5 else luck.random() for _ in plays]
    return game


def _write_parquet(path: Path, game: dict[str, list[object]], games: range) -> None:
    import pyarrow
    from pyarrow import parquet

    ids = pyarrow.array([number for number in games for _ in range(GAME_ROWS)])
    columns = {
        name: pyarrow.chunked_array([pyarrow.array(cells * 10)] * (len(games) // 10 + 1))
        for name, cells in game.items()
    }
    table = pyarrow.table({"game_id": ids} | {name: c[: len(ids)] for name, c in columns.items()})
    parquet.write_table(table, path, row_group_size=len(ids))
