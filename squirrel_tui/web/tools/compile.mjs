// Compiles a folder of Python in place. A .pyc must come from the version that will run it.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", process.argv[2]);
const isCompiled = pyodide.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode
compile_dir("/source", ddir="", quiet=1, legacy=True, optimize=2,
            invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)`);
process.exit(isCompiled ? 0 : 1);
