package cairn.exec.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The languages that cairn can compile and run. One that compiles to an executable needs little but its row. */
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
    private final String extensions;
    private final String compiler;
    private final String flags;
    private final String arguments;
    private final String flushCall;

    /** {@code arguments} is the compiler's command line, or empty if {@code Toolchain} has code for the language. */
    Language(String title, String extensions, String compiler, String flags, String arguments, String flushCall) {
        this.title = title;
        this.extensions = extensions;
        this.compiler = compiler;
        this.flags = flags;
        this.arguments = arguments;
        this.flushCall = flushCall;
    }

    public static Optional<Language> of(String fileName) {
        String extension =
                fileName.substring(Math.max(0, fileName.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(language -> words(language.extensions).contains(extension))
                .findFirst();
    }

    /** The names of all languages, as in "C, C++ or Go". */
    public static String listTitles() {
        return either(Stream.of(values()).map(language -> language.title));
    }

    /** The usual extensions of all languages, as in ".c, .cpp or .go". */
    public static String listExtensions() {
        return either(Stream.of(values()).map(Language::extension));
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

    public String extension() {
        return words(extensions).get(0);
    }

    public String compiler() {
        return compiler;
    }

    public List<String> defaultFlags() {
        return words(flags);
    }

    /** The compiler's arguments for compiling {@code source} into the executable {@code program}. */
    public List<String> arguments(List<String> chosen, Path source, Path program) {
        return words(arguments).stream()
                .flatMap(word -> switch (word) {
                    case "FLAGS" -> chosen.stream();
                    case "SOURCE" -> Stream.of(source.toString());
                    default -> Stream.of(word.replace("PROGRAM", program.toString()));
                })
                .toList();
    }

    /** The call that flushes standard output, for messages. */
    public String flushCall() {
        return flushCall;
    }

    /** The factor by which the time limit is multiplied for this language. */
    public int timeFactor() {
        return this == JAVA ? 2 : this == PYTHON ? 3 : 1;
    }

    public int extraMemoryMib() {
        return this == JAVA ? 128 : this == PYTHON ? 32 : 0;
    }

    public boolean isCFamily() {
        return this == C || this == CPP;
    }

    public static boolean isHeader(String fileName) {
        return fileName.matches("(?is).*[.](h|hh|hpp|inc)");
    }
}
