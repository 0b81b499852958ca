"""`gridiron backup`: export everything that is stored to one file, and import such a file."""

from pathlib import Path
from typing import Annotated

import typer

from gridiron.cli.printing import print_lines

app = typer.Typer(help="Move all your files to another computer or browser.", no_args_is_help=True)


@app.command()
def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The default is named for today, in this folder."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file of that name.")] = False,
) -> None:
    """Write your settings, games, leagues, stars and own files to one backup."""
    from gridiron.backup.transfer import export_all
    from gridiron.storage.drafts import replacing
    from gridiron.storage.outputs import check_output
    from gridiron.storage.paths import explaining

    backup = export_all()
    file = file or Path(backup.name)
    # An earlier backup may be the only copy of something, so it too needs --force.
    check_output(file, force=force)
    with explaining(f"{file} cannot be written"), replacing(file) as stream:
        stream.buffer.write(backup.content)
    typer.echo(f"Wrote {file}. {backup.summary}")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, from any edition.")],
) -> None:
    """Add a backup's contents to what is here. Nothing is lost or counted twice."""
    from gridiron.backup.transfer import import_all, read_backup

    print_lines(import_all(read_backup(file), str(file)))
