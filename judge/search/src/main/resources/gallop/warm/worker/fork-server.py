# Loads a Python program and the modules that it imports, and lets a copy of it run for each
# request. ForkServer.java has the protocol.
import ast
import atexit
import os
import resource
import signal
import sys
import threading
import types

script = sys.argv[1]
with open(script, "rb") as file:
    tree = ast.parse(file.read(), script)
code = compile(tree, script, "exec")
for statement in tree.body:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        try:
            exec(compile(ast.Module([statement], []), script, "exec"), {})
        except Exception:
            pass  # A module beside the program is not found yet, as it might read the input.

while True:
    request = os.read(0, 1)
    if not request:
        sys.exit()
    if os.fork() == 0:
        break
    status = os.wait()[1]
    signalled = os.WIFSIGNALED(status)
    os.write(1, bytes([128 + os.WTERMSIG(status) if signalled else os.WEXITSTATUS(status)]))

os.dup2(os.open("../in", os.O_RDONLY), 0)
os.dup2(os.open("../out", os.O_WRONLY | os.O_CREAT), 1)
os.dup2(os.open("../err", os.O_WRONLY | os.O_CREAT), 2)
seconds = request[0]
signal.alarm(seconds)
resource.setrlimit(resource.RLIMIT_CPU, (seconds + 1, seconds + 1))
resource.setrlimit(resource.RLIMIT_FSIZE, (256 << 20, 256 << 20))

sys.argv = [script]
sys.path[0] = os.path.dirname(script)
main = sys.modules["__main__"] = types.ModuleType("__main__")
main.__file__ = script
try:
    exec(code, main.__dict__)
except SystemExit as end:
    if end.code:
        raise

# Python's own way to exit takes five times as long as all the rest. This is the part that prints.
for thread in threading.enumerate():
    if not thread.daemon and thread is not threading.current_thread():
        thread.join()
atexit._run_exitfuncs()
for stream in sys.stdout, sys.__stdout__:
    if not getattr(stream, "closed", False):
        stream.flush()
main.__dict__.clear()
os._exit(0)
