"""Forks a Python program for each input that cairn sends, so that starting Python and importing are paid for once.

FastRunner.java describes the protocol. A second argument asks for the lines that run to be counted.
"""
import atexit
import ctypes
import gc
import mmap
import os
import resource
import signal
import struct
import sys

MAX_BYTES = 4 << 20
PR_SET_CHILD_SUBREAPER = 36
program, counts = sys.argv[1], len(sys.argv) > 2
sys.argv[:] = [program]
sys.path[0] = os.path.dirname(program)
with open(program, 'rb') as source:
    code = compile(source.read(), program, 'exec')
steps = memoryview(mmap.mmap(-1, 8)).cast('q')


def import_ahead():
    """Imports the installed modules that the program uses. The user's own may read the input, so they are left out."""
    import dis
    own = {name.split('.')[0] for name in os.listdir(sys.path[0])}
    for step in dis.get_instructions(code):
        if step.opname == 'IMPORT_NAME' and step.argval.split('.')[0] not in own:
            try:
                __import__(step.argval)
            except Exception:
                pass


def count(frame, event, argument):
    steps[0] += 1
    return count


def run(millis):
    signal.setitimer(signal.ITIMER_PROF, millis / 1000)
    signal.alarm(millis // 500 + 2)
    if counts:
        sys.modules['threading'].settrace(count)
        sys.settrace(count)
    try:
        exec(code, main.__dict__)
    except SystemExit as end:
        if end.code:
            raise
    if 'threading' in sys.modules:
        sys.modules['threading']._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    # A file that the program has opened is flushed when nothing holds it any more.
    main.__dict__.clear()


def has_children():
    try:
        os.waitpid(-1, os.WNOHANG)
        return True
    except ChildProcessError:
        return False


def serve():
    # The orphans of a run become children of this process.
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        os._exit(1)
    request_pipe, reply_pipe = os.dup(0), os.dup(1)
    requests, replies = open(request_pipe, 'rb'), open(reply_pipe, 'wb')
    os.dup2(os.memfd_create('in'), 0)
    os.dup2(os.memfd_create('out'), 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_BYTES, MAX_BYTES))
    import_ahead()
    if counts:
        import threading
    gc.freeze()
    replies.write(b'FORK')
    while True:
        replies.flush()
        length, millis, mib = struct.unpack('=3i', requests.read(12))
        resource.setrlimit(resource.RLIMIT_AS, (4 * mib << 20, 4 * mib << 20))
        for file in 0, 1:
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        os.pwrite(0, requests.read(length), 0)
        steps[0] = 0
        child = os.fork()
        if child == 0:
            try:
                os.close(request_pipe)
                os.close(reply_pipe)
                run(millis)
                os._exit(0)
            finally:
                os._exit(1)
        _, status, used = os.wait4(child, 0)
        # If the run has left a child behind, cairn must kill it, and is not answered.
        if has_children():
            os._exit(1)
        output = os.pread(1, os.lseek(1, 0, os.SEEK_END), 0)
        micros = int(1e6 * (used.ru_utime + used.ru_stime))
        replies.write(struct.pack('=2i2q', -1 if used.ru_maxrss >> 10 > mib else status, len(output), micros, steps[0]))
        replies.write(output)


server = sys.modules['__main__']
main = sys.modules['__main__'] = type(sys)('__main__')
main.__file__ = program
serve()
