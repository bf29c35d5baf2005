package cairn.formats.program;

import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;

/** Wraps testlib-style programs in {@code build} and {@code run} scripts, for a judge that follows Kattis's protocol. */
final class TestlibAdapter {
    /** testlib's exit codes 1, 2, 4 and 8 mean a wrong output. So does {@code _pc(0)}, which exits with 0, or 50 for TESTSYS. */
    private static final String VERDICT = """
            status=$?
            %scase $status in
              0 | 50) grep -qF 'partially correct (0)' "$3/judgemessage.txt" && exit 43; [ $status = 0 ] || exit 3 ;;
              1 | 2 | 4 | 8) exit 43 ;;
              *) exit 3 ;;
            esac
            """;

    /** Detects a crash, since Python and Java also exit with 1 after an exception, or if they cannot start the program. */
    private static final String CRASH = """
            grep -q '^BrokenPipeError' "$3/judgemessage.txt" && exit 43
            grep -qE '^(Traceback [(]most|Exception in thread|SyntaxError|Error occurred during|Error: Could not|error: (compilation failed|can.t find))' "$3/judgemessage.txt" && exit 3
            """;

    private static final String HEADER =
            "# Written by cairn, to call a program of testlib's kind by Kattis's convention.\n";

    private final ProgramFolder folder = new ProgramFolder();
    private final StringBuilder build = new StringBuilder("#!/bin/sh\ncd \"$(dirname -- \"$0\")\" || exit 1\n");
    private final StringBuilder run = new StringBuilder(
            ProgramFolder.SCRIPT_START + HEADER + "output=\"$3/contestant.out\"\ntrap 'rm -f \"$output\"' EXIT\n");

    /** Wraps a checker or interactor. An interactor ignores SIGPIPE, so that it can reject a solution that exits early. */
    ProgramFolder outputValidator(Checking checking, JuryProgram program) {
        run.append(checking.isInteractive() ? "trap '' PIPE\n" : "cat >\"$output\" || exit 3\n");
        addStep(checking.role(), program);
        if (checking.checkerAfterInteractor().isPresent()) {
            run.append("exec </dev/null >/dev/null\n");
            addStep("checker", checking.checkerAfterInteractor().get());
        }
        return finish(run + "exit 42\n");
    }

    ProgramFolder validator(JuryProgram program) {
        String command = addProgram("validator", program);
        return finish(ProgramFolder.SCRIPT_START + HEADER + command + " \"$@\" && exit 42\nexit 43\n");
    }

    private ProgramFolder finish(String runScript) {
        folder.put("build", build.toString());
        folder.put("run", runScript);
        return folder;
    }

    private void addStep(String role, JuryProgram program) {
        String files = program.protocol() == CheckerProtocol.HUSTOJ ? "\"$2\" \"$output\"" : "\"$output\" \"$2\"";
        run.append(addProgram(role, program) + " \"$1\" " + files + " 2>\"$3/judgemessage.txt\"\n");
        run.append(VERDICT.formatted(program.isCFamily() ? "" : CRASH));
    }

    /** Adds a program's files and its build step, and returns the command that runs it. */
    private String addProgram(String role, JuryProgram program) {
        String name = role + program.extension();
        folder.put(name, ProgramFolder.withHeaders(program));
        switch (program.sourceLanguage().orElseThrow().syntax()) {
            case JAVA -> {
                return ProgramFolder.JAVA_SOURCE + " \"$here/" + name + "\"";
            }
            case PYTHON -> {
                folder.addDependencies(program);
                return "python3 \"$here/" + name + "\"";
            }
            case C -> build.append("cc -O2 -DONLINE_JUDGE -o " + role + " " + name + " -lm || exit 1\n");
            case CPP -> build.append("c++ -O2 -DONLINE_JUDGE -o " + role + " " + name + " || exit 1\n");
            default -> {}
        }
        return "\"$here/" + role + "\"";
    }
}
