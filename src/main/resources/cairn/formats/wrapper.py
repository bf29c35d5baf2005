# Written by cairn. It lets this judge call the program in SOURCES, by translating its arguments, exit code and message.
import builtins
import importlib.util
import io
import os
import re
import sys
import traceback
import zlib

FEEDBACK = './././'
NUMBER = r'(-?[0-9]+(?:[.][0-9]*)?(?:[eE][-+]?[0-9]+)?)'
KATTIS = PROTOCOL == 'KATTIS'
real_open = open
feedback = {}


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


class FeedbackFile(io.StringIO):
    def close(self):
        pass


def open_without_feedback(file, *more, **named):
    """Judges' sandboxes forbid new files, so a feedback file stays in memory."""
    name = os.path.basename(file) if isinstance(file, (str, os.PathLike)) else ''
    if name in ('score.txt', 'score_multiplier.txt'):
        feedback[name] = FeedbackFile()
        return feedback[name]
    is_feedback = name in ('judgemessage.txt', 'teammessage.txt', 'judgeerror.txt', 'diffposition.txt')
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
        return None


def test_points(given):
    """POINTS holds pairs of an input's CRC-32 and its test's points. The last pair is for every other input.
    It has -1 if the program was not seen to give points."""
    crc = 0
    with real_open(given, 'rb') as file:
        for block in iter(lambda: file.read(1 << 16) if len(POINTS) > 2 else b'', b''):
            crc = zlib.crc32(block, crc)
    return dict(zip(POINTS[::2], POINTS[1::2])).get(crc, POINTS[-1])


def scaled(text, scale, points):
    """The share of the test's points that a number stands for in a scale, or None if it is outside the scale."""
    if not re.fullmatch(NUMBER, text.strip()):
        return None
    number = float(text)
    full = points if scale == 'POINTS' else 100 if scale == 'PERCENT' or (scale == 'HYDRO' and number > 1) else 1
    share = number / full if full else int(number > 0)
    return None if number < 0 or full < 0 or (share > 1 + 1e-7 and scale != 'POINTS') else share


def number_after(words, message):
    """Debugging output may precede a verdict, even on its line."""
    found = re.findall('(?m)^' + words + NUMBER, message) or re.findall(words + NUMBER, message)
    return found[-1] if found else ''


def share_of(code, message, points):
    """The share of the test's points that the program has given, or None if it has given no verdict."""
    if code is None:
        return None
    if PROTOCOL in ('HUSTOJ', 'QDUOJ'):
        return int(code == 0)
    if KATTIS:
        if code == 42 and 'score.txt' in feedback and points:
            return scaled(feedback['score.txt'].getvalue(), SCALE, points)
        if code == 42 and 'score_multiplier.txt' in feedback:
            return scaled(feedback['score_multiplier.txt'].getvalue(), 'SHARE', points)
        return {42: 1, 43: 0}.get(code)
    percent = number_after('partially correct [(]', message)
    if PROTOCOL == 'TESTLIB':
        # _pc(n) exits with n, or with 50 more if testlib is built for TESTSYS.
        if percent and code - float(percent) in (0, 50):
            return scaled(percent, 'PERCENT', points)
        if code == 7:
            return scaled(number_after('points ', message), SCALE, points)
        return {0: 1, 1: 0, 2: 0, 4: 0, 8: 0}.get(code)
    # Hydro and UOJ go by the words that start the message, whatever the exit code is.
    score = re.search(r'(?m)(?:^|\Awrong answer )\s*(?:status[(][0-9]+[)]\s*)?score[(]([0-9]+)[)]', message)
    if PROTOCOL == 'HYDRO' and (score or message.startswith('partially correct (')):
        return scaled(score.group(1), 'POINTS', points) if score else scaled(percent, 'HYDRO', points)
    if message.startswith('points '):
        return scaled(number_after('points ', message), SCALE, points)
    if code and not message.strip():
        return None
    return int(message.startswith('ok ') or (PROTOCOL == 'UOJ' and message.split()[:1] == ['ok']))


def verdict(share, message):
    """What this judge must read on standard error, and the exit code."""
    if share is None:
        # Hydro reads any message as a verdict.
        return '' if JUDGE == 'HYDRO' else 'FAIL ' + message, 3
    if share == 0 or share > 1 - 1e-7:
        return ('ok ' + message, 0) if share else ('wrong answer ' + message, 1)
    # Hydro and LemonLime round a test's points down, so a share must not fall short by a rounding error.
    fraction = 'partial %d/1000000\n' % round(1e6 * share) if JUDGE == 'DMOJ' else ''
    return 'points %.10f ' % (share + 1e-9) + message + fraction, 7


def main():
    given, output, answer = sys.argv[1:4]
    sys.argv[1:] = {
        'KATTIS': [given, answer, FEEDBACK],
        'HUSTOJ': [given, answer, output],
        'QDUOJ': [given, output],
    }.get(PROTOCOL, [given, os.devnull if INTERACTS else output, answer])
    if KATTIS and not INTERACTS:
        os.dup2(os.open(output, os.O_RDONLY), 0)
        sys.stdin = real_open(0, closefd=False)
    builtins.open = io.open = open_without_feedback
    sys.meta_path.append(OwnModules)
    sys.stderr = held = io.StringIO()
    share = share_of(exit_code(), held.getvalue(), test_points(given))
    # Hydro obeys commands at the start of a message and of each of its lines, where a contestant's text may stand.
    words, code = verdict(share, '| ' + ' '.join(held.getvalue().split())[:1000] + '\n')
    os.write(2, words.encode('utf-8', 'replace'))
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass
    os._exit(code)


main()
