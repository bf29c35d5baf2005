package cairn.exec.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The languages of solutions. One that compiles a single file to machine code needs only its entry here. */
public enum Language {
    C("C", ".c", "cc", "-O2", "", "fflush(stdout)"),
    CPP("C++", ".cpp .cc .cxx .c++", "c++", "-O2", "", "cout << endl or fflush(stdout)"),
    JAVA("Java", ".java", "javac", "", "", "flush() on its writer"),
    PYTHON("Python", ".py", "python3", "", "", "print(..., flush=True)"),
    PASCAL(
            "Pascal",
            ".pas .pp .lpr .dpr",
            "fpc",
            "-O2",
            "-l- -v0 -ve -dONLINE_JUDGE FLAGS -oPROGRAM SOURCE",
            "flush(output)"),
    RUST("Rust", ".rs", "rustc", "-O --edition 2021", "FLAGS -o PROGRAM SOURCE", "flush() on its writer"),
    GO("Go", ".go", "go", "", "build FLAGS -o PROGRAM SOURCE", "Flush() on its writer");

    private final String title;
    private final String endings;
    private final String compiler;
    private final String flags;
    private final String arguments;
    private final String flush;

    /** {@code arguments} are the compiler's, unless {@link Toolchain} has more to do for the language. */
    Language(String title, String endings, String compiler, String flags, String arguments, String flush) {
        this.title = title;
        this.endings = endings;
        this.compiler = compiler;
        this.flags = flags;
        this.arguments = arguments;
        this.flush = flush;
    }

    public static Optional<Language> of(String fileName) {
        String ending =
                fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> words(language.endings).contains(ending))
                .findFirst();
    }

    /** As in "C, C++ or Go". */
    public static String titles() {
        return either(Stream.of(values()).map(language -> language.title));
    }

    /** As in ".c, .cpp or .go". */
    public static String endings() {
        return either(Stream.of(values()).map(Language::ending));
    }

    private static String either(Stream<String> choices) {
        return choices.collect(Collectors.joining(", ")).replaceFirst(", (?=[^,]*$)", " or ");
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }

    public String title() {
        return title;
    }

    public String ending() {
        return words(endings).get(0);
    }

    String compiler() {
        return compiler;
    }

    public List<String> usualFlags() {
        return words(flags);
    }

    /** The compiler's arguments, to make this program of this source. */
    public List<String> arguments(List<String> chosen, Path source, Path program) {
        return words(arguments).stream()
                .flatMap(word -> word.equals("FLAGS")
                        ? chosen.stream()
                        : Stream.of(
                                word.equals("SOURCE")
                                        ? source.toString()
                                        : word.replace("PROGRAM", program.toString())))
                .toList();
    }

    /** How a program flushes its output. */
    public String flush() {
        return flush;
    }

    /** The allowance on top of the time limit. */
    public int timeFactor() {
        return this == JAVA ? 2 : this == PYTHON ? 3 : 1;
    }

    public int extraMib() {
        return this == JAVA ? 128 : this == PYTHON ? 32 : 0;
    }

    public boolean isCFamily() {
        return this == C || this == CPP;
    }

    public static boolean isHeader(String fileName) {
        return fileName.matches("(?is).*[.](h|hh|hpp|inc)");
    }
}
