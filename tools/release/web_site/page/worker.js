// The Web Worker: a second Python, which takes a pickled call and answers with its pickled result.
import { fetchFiles, startPython } from "./python.js";

const ANSWER = `
import pickle
from pyodide.ffi import to_js

def answer(request):
    function, arguments = pickle.loads(request.to_bytes())
    return to_js(pickle.dumps(function(*arguments)))

answer`;

const ready = startPython(fetchFiles()).then((python) => python.runPython(ANSWER));

onmessage = ({ data }) =>
  ready.then((answer) => postMessage(answer(data))).catch((error) => postMessage(String(error)));
