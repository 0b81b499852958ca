// node compile.mjs PYODIDE FOLDER: compiles each FOLDER/NAME.job to NAME.pyc, with Pyodide's Python.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// Tracebacks then give lines but no columns, and the bytecode is much smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/jobs", folder);
python.runPython(`
import marshal, pathlib
from importlib.util import MAGIC_NUMBER

for job in pathlib.Path("/jobs").glob("*.job"):
    name, level, source = job.read_bytes().split(b"\\n", 2)
    code = compile(source, name.decode(), "exec", dont_inherit=True, optimize=int(level))
    draft = job.with_suffix(".part")
    draft.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    draft.replace(job.with_suffix(".pyc"))
    job.unlink()
`);
