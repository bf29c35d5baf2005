package cairn.run;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that solutions can be written in, and the allowance that each gets on top of the limits. */
public enum Language {
    C("cc", 1, 0, ".c"),
    CPP("c++", 1, 0, ".cpp", ".cc", ".cxx", ".c++"),
    JAVA("javac", 2, 128, ".java"),
    PYTHON("python3", 3, 32, ".py");

    private final String compiler;
    private final int timeFactor;
    private final int extraMib;
    private final String endings;

    Language(String compiler, int timeFactor, int extraMib, String... endings) {
        this.compiler = compiler;
        this.timeFactor = timeFactor;
        this.extraMib = extraMib;
        this.endings = String.join(" ", endings);
    }

    public static Optional<Language> of(String fileName) {
        String ending =
                fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> List.of(language.endings.split(" ")).contains(ending))
                .findFirst();
    }

    /** How a program flushes its output. */
    String flush() {
        return switch (this) {
            case C -> "fflush(stdout)";
            case CPP -> "cout << endl or fflush(stdout)";
            case JAVA -> "flush() on its writer";
            case PYTHON -> "print(..., flush=True)";
        };
    }

    String compiler() {
        return compiler;
    }

    public int timeFactor() {
        return timeFactor;
    }

    int extraMib() {
        return extraMib;
    }
}
