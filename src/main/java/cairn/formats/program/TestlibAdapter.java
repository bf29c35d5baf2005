package cairn.formats.program;

import cairn.exec.source.Language;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import java.io.IOException;

/** Lets a judge that follows Kattis's convention build and call programs that follow testlib's. */
final class TestlibAdapter {
    /** testlib's exit codes 1, 2, 4 and 8 all mean a wrong output, and so does 0 after {@code _pc(0)}. */
    private static final String VERDICT = """
            status=$?
            %scase $status in
              0) ! grep -q '^partially correct' "$3/judgemessage.txt" || exit 43 ;;
              1 | 2 | 4 | 8) exit 43 ;;
              *) exit 3 ;;
            esac
            """;

    /** Python and Java also end with 1 if they cannot start the program, or after an exception. */
    private static final String CRASH = """
            grep -q '^BrokenPipeError' "$3/judgemessage.txt" && exit 43
            grep -qE '^(Traceback [(]most|Exception in thread|SyntaxError|Error occurred during|Error: Could not|error: (compilation failed|can.t find))' "$3/judgemessage.txt" && exit 3
            """;

    private static final String WRITTEN =
            "# Written by cairn, to call a program of testlib's kind by Kattis's convention.\n";

    private final ProgramFolder folder;
    private final StringBuilder build = new StringBuilder("#!/bin/sh\ncd \"$(dirname -- \"$0\")\" || exit 1\n");
    private final StringBuilder run = new StringBuilder(
            ProgramFolder.SCRIPT_START + WRITTEN + "output=\"$3/contestant.out\"\ntrap 'rm -f \"$output\"' EXIT\n");

    TestlibAdapter(ProgramFolder folder) {
        this.folder = folder;
    }

    /** An interactor must outlive a solution that ends early, to say that it is wrong. */
    void add(Checking checking, JuryProgram program) throws IOException {
        run.append(checking.isInteractive() ? "trap '' PIPE\n" : "cat >\"$output\" || exit 3\n");
        addStep(checking.role(), program);
        if (checking.afterInteractor().isPresent()) {
            run.append("exec </dev/null >/dev/null\n");
            addStep("checker", checking.afterInteractor().get());
        }
        folder.put("build", build.toString());
        folder.put("run", run + "exit 42\n");
    }

    void addValidator(JuryProgram program) throws IOException {
        String command = addProgram("validator", program);
        folder.put("build", build.toString());
        folder.put("run", ProgramFolder.SCRIPT_START + WRITTEN + command + " \"$@\" && exit 42\nexit 43\n");
    }

    private void addStep(String role, JuryProgram program) throws IOException {
        String files = program.protocol() == CheckerProtocol.HUSTOJ ? "\"$2\" \"$output\"" : "\"$output\" \"$2\"";
        run.append(addProgram(role, program) + " \"$1\" " + files + " 2>\"$3/judgemessage.txt\"\n");
        run.append(VERDICT.formatted(program.language().timeFactor() > 1 ? CRASH : ""));
    }

    /** Returns the command that runs it. */
    private String addProgram(String role, JuryProgram program) throws IOException {
        Language language = program.language();
        String name = role + language.extension();
        folder.put(name, ProgramFolder.oneFile(program));
        if (language == Language.PYTHON) {
            folder.addOthers(program);
        }
        build.append(
                switch (language) {
                    case C -> "cc -O2 -DONLINE_JUDGE -o " + role + " " + name + " -lm || exit 1\n";
                    case CPP -> "c++ -O2 -DONLINE_JUDGE -o " + role + " " + name + " || exit 1\n";
                    default -> "";
                });
        return switch (language) {
            case JAVA -> ProgramFolder.JAVA + " -Xmx512m -Xss64m -XX:+DisplayVMOutputToStderr \"$here/" + name + "\"";
            case PYTHON -> "python3 \"$here/" + name + "\"";
            default -> "\"$here/" + role + "\"";
        };
    }
}
