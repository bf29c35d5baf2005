# Written by cairn. It lets this judge call the program in SOURCES, by translating its arguments, exit code and message.
import builtins
import importlib.util
import io
import os
import sys
import traceback

FEEDBACK = './././'
real_open = open


class OwnModules:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_loader(name, OwnModules) if name in SOURCES else None

    @staticmethod
    def create_module(spec):
        return None

    @staticmethod
    def exec_module(module):
        exec(compile(SOURCES[module.__name__], module.__name__ + '.py', 'exec'), vars(module))


def open_without_feedback(file, *more, **named):
    """Judges' sandboxes forbid new files, so a feedback file keeps nothing."""
    is_feedback = isinstance(file, (str, os.PathLike)) and os.path.basename(file) in (
        'judgemessage.txt', 'teammessage.txt', 'judgeerror.txt', 'score.txt', 'diffposition.txt')
    return real_open(os.devnull if is_feedback else file, *more, **named)


def exit_code():
    try:
        exec(compile(SOURCES['__main__'], 'program.py', 'exec'), {'__name__': '__main__', '__file__': sys.argv[0]})
        return 0
    except SystemExit as end:
        if isinstance(end.code, int) or end.code is None:
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except BrokenPipeError:
        print('the solution ended early', file=sys.stderr)
        return 43 if KATTIS else 1
    except BaseException:
        traceback.print_exc()
        return 3


def main():
    given, output, answer = sys.argv[1:4]
    sys.argv[1:] = [given, answer, FEEDBACK] if KATTIS else [given, os.devnull if INTERACTS else output, answer]
    if KATTIS and not INTERACTS:
        os.dup2(os.open(output, os.O_RDONLY), 0)
        sys.stdin = real_open(0, closefd=False)
    builtins.open = io.open = open_without_feedback
    sys.meta_path.append(OwnModules)
    sys.stderr = held = io.StringIO()
    code = exit_code()
    # Hydro obeys commands at the start of a message and of each of its lines, where a contestant's text may stand.
    message = '| ' + ' '.join(held.getvalue().split())[:1000]
    # testlib's _pc(0) exits with 0, or with 50 for TESTSYS, and prints its verdict after any debugging output.
    if code in (0, 50) and not KATTIS and 'partially correct (0)' in held.getvalue():
        code = 1
    right = code == (42 if KATTIS else 0)
    wrong = code in ((43,) if KATTIS else (1, 2, 4, 8))
    if right or wrong or not FAILS_SILENTLY:
        verdict = 'ok ' if right else 'wrong answer ' if wrong else 'FAIL '
        os.write(2, (verdict + message + '\n').encode('utf-8', 'replace'))
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass
    os._exit(0 if right else 1 if wrong else 3)


main()
