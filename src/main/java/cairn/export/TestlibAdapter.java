package cairn.export;

import cairn.io.DataFile;
import cairn.plugin.CheckerProgram;
import cairn.run.Language;
import cairn.run.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** Lets a judge that follows Kattis's convention build and call a checker that follows testlib's. */
final class TestlibAdapter {
    /** testlib reads the output from a file, and its exit codes 1, 2, 4 and 8 all mean a wrong one. */
    private static final String RUN = """
            #!/bin/sh
            here=$(dirname -- "$0")
            cat >"$3/contestant.out" || exit 3
            %s "$1" "$3/contestant.out" "$2" 2>"$3/judgemessage.txt"
            status=$?
            rm -f "$3/contestant.out"
            %scase $status in
              0) exit 42 ;;
              1 | 2 | 4 | 8) exit 43 ;;
              *) exit 3 ;;
            esac
            """;

    /** Python and Java also end with 1 if they cannot start the program, or after an exception. */
    private static final String CRASH = """
            grep -qE '^(Traceback [(]most|Exception in thread|SyntaxError|Error occurred during|Error: Could not|error: (compilation failed|can.t find))' "$3/judgemessage.txt" && exit 3
            """;

    private TestlibAdapter() {}

    static void addTo(Archive zip, String folder, CheckerProgram checker) throws IOException {
        Language language = Source.of(DataFile.of(checker.source())).language();
        String name = "checker."
                + (language == Language.CPP
                        ? "cpp"
                        : FilenameUtils.getExtension(checker.source().toString())
                                .toLowerCase(Locale.ROOT));
        String build = switch (language) {
            case C -> "cc -O2 -I. -o checker checker.c -lm";
            case CPP -> "c++ -O2 -I. -o checker checker.cpp";
            default -> "true";
        };
        String command = switch (language) {
            case JAVA ->
                "java -XX:+UseSerialGC -Xmx512m -Xss64m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m"
                        + " -XX:+DisplayVMOutputToStderr \"$here/checker.java\"";
            case PYTHON -> "python3 \"$here/checker.py\"";
            default -> "\"$here/checker\"";
        };
        zip.add(folder + name, Files.readAllBytes(checker.source()));
        zip.addScript(folder + "build", "#!/bin/sh\ncd \"$(dirname -- \"$0\")\" && " + build + "\n");
        zip.addScript(
                folder + "run",
                RUN.formatted(command, language == Language.JAVA || language == Language.PYTHON ? CRASH : ""));
    }
}
