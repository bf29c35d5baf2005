package cairn.formats.program;

import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wraps a program in {@code build} and {@code run} scripts, for a judge that follows Kattis's protocol. */
public final class TestlibAdapter {
    /** Detects a crash, since Python and Java also exit with 1 after an exception, or if they cannot start the program. */
    private static final String CRASH = """
        grep -q '^BrokenPipeError' "$message" && exit 43
        grep -qE '^(Traceback [(]most|Exception in thread|SyntaxError|Error occurred during|Error: Could not|error: (compilation failed|can.t find))' "$message" && exit 3
        """;

    private final ProgramFolder folder = new ProgramFolder();
    private final StringBuilder build = new StringBuilder("#!/bin/sh\ncd \"$(dirname -- \"$0\")\" || exit 1\n");

    /** The program with this role, as in "checker", if cairn wrote the scripts that call it. */
    public static Optional<JuryProgram> unwrap(JuryProgram scripted, String role) {
        String run = scripted.isScripted() ? DataFile.of(scripted.source()).latin1Text() : "";
        Matcher stated =
                Pattern.compile("verdict [$]status " + role + " (\\w+) (\\w+)").matcher(run);
        // Released versions did not name the protocol.
        CheckerProtocol old = run.contains("\"$2\" \"$output\"") ? CheckerProtocol.HUSTOJ : CheckerProtocol.TESTLIB;
        return Lists.first(
                        scripted.files().entrySet(),
                        file -> file.getKey().startsWith(role + ".") && run.contains("# Written by cairn"))
                .map(file -> stated.find()
                        ? JuryProgram.of(file.getValue(), CheckerProtocol.valueOf(stated.group(1)))
                                .withScale(PointScale.valueOf(stated.group(2)))
                        : JuryProgram.of(file.getValue(), old));
    }

    /** Wraps a checker or interactor. An interactor ignores SIGPIPE, so that it can reject a solution that exits early. */
    ProgramFolder outputValidator(Checking checking, List<String> points) {
        return finish("POINTS='" + String.join(" ", points) + "'\n"
                + Resources.resource("cairn/formats/adapter.sh")
                + (checking.isInteractive() ? "trap '' PIPE\n" : "cat >\"$output\" || exit 3\nexec <\"$output\"\n")
                + step(checking.role(), checking.program().orElseThrow())
                + checking.checkerAfterInteractor()
                        .map(checker -> "exec </dev/null >/dev/null\n" + step("checker", checker))
                        .orElse("")
                + "finish 1 SHARE\n");
    }

    ProgramFolder validator(JuryProgram program) {
        return finish("# Written by cairn, to call a validator of testlib's kind by Kattis's convention.\n"
                + addProgram("validator", program) + " \"$@\" && exit 42\nexit 43\n");
    }

    private ProgramFolder finish(String runScript) {
        folder.put("build", build.toString());
        folder.put("run", ProgramFolder.SCRIPT_START + runScript);
        return folder;
    }

    /** The lines that run a program, and end the script unless it accepts. */
    private String step(String role, JuryProgram program) {
        String arguments = switch (program.protocol()) {
            case KATTIS -> "\"$answer\" \"$feedback\" \"$@\"";
            case HUSTOJ -> "\"$answer\" \"$output\" 2>\"$message\"";
            case QDUOJ -> "\"$output\" 2>\"$message\"";
            default -> "\"$output\" \"$answer\" 2>\"$message\"";
        };
        return addProgram(role, program) + " \"$input\" " + arguments + "\nstatus=$?\n"
                + (program.isCFamily() || program.isKattis() ? "" : CRASH)
                + "verdict $status " + role + " " + program.protocol() + " " + program.scale() + "\n";
    }

    /** Adds a program's files and its build step, and returns the command that runs it. */
    private String addProgram(String role, JuryProgram program) {
        if (program.isScripted()) {
            program.files()
                    .forEach((name, file) ->
                            folder.put(name.replaceFirst("^(build|run)$", "own-$1"), ProgramFolder.bytesOf(file)));
            build.append(program.files().containsKey("build") ? "./own-build\n" : "");
            return "\"$here/own-run\"";
        }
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
