"""Checks a Python program's syntax, and moves the user's modules beside it.

With the argument "new", a module that is named like a standard one is left out: a generator named random.py must not hide
Python's. With "all", it hides that one, as in plain Python.
"""
import os
import py_compile
import sys

modules, which, program = sys.argv[1:]
try:
    py_compile.compile(program, doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg.rstrip())
for file in os.listdir(modules) if os.path.isdir(modules) else []:
    name = os.path.splitext(file)[0]
    if hasattr(sys, 'stdlib_module_names'):
        taken = name in sys.stdlib_module_names
    else:
        import importlib.util
        taken = importlib.util.find_spec(name)
    if which == 'all' or not taken:
        # Before Linux 5.19, the sandbox lets no file be renamed into another folder, and shutil then copies it.
        import shutil
        shutil.move(os.path.join(modules, file), os.path.join(os.path.dirname(program), file), shutil.copyfile)
