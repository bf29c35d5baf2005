package cairn.exec.source;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads from the text of a source the names that it defines, and those of the files that it may need. */
public final class SourceNames {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern JAVA_IMPORT =
            Pattern.compile("\\bimport\\s+(?:static\\s+)?((?:[a-z]\\w*[.]){1,20}[A-Z]\\w*)");
    private static final String NOTHING = "(?!)";
    private static final Pattern TEST_LIBRARY = Pattern.compile(
            "(?m)^(?:import|from|#include) +[<\"]?(?:unittest|pytest|org[.]junit|gtest|catch2|CUnit)\\b");
    private static final String C_CALL = "\\b(?!(?:if|for|while|switch|catch|main)\\b)(\\w++)\\s*+[(]";
    private static final String C_DEFINITION = C_CALL + "[^;{}()]{0,500}+[)]\\s*+(?:const\\s*+)?[{]";
    private static final String C_PROTOTYPE = "(?m)^\\w[\\w \\t*&:<>,]{0,200}?" + C_CALL + "[^;{}()]{0,500}+[)]\\s*+;";
    private static final String JAVA_TYPE = "\\b(?:class|interface|enum|record)\\s+(\\w+)";

    /** Standard Python modules. One of a setter's solutions may have such a name, and must not be taken for the module. */
    private static final Set<String> STANDARD_MODULES = Set.of(
            "array bisect collections copy decimal fractions functools heapq io itertools math operator os queue random re string sys time typing"
                    .split(" "));

    private SourceNames() {}

    /** True if a source could be a whole program: it has a main function or, in Python, does more than define things. */
    public static boolean canStart(Source source) {
        return canStart(source.text(), source.syntax());
    }

    static boolean canStart(SourceText text, Syntax syntax) {
        String start = switch (syntax) {
            case C, CPP, RUST, GO, JAVA -> "\\bmain\\s*[(]";
            case PYTHON -> "(?m)^(?!(?:def|class|import|from)\\b|\\w+ *=[^(\\n]*$)[^\\s@)\\]}]";
            case PASCAL -> "(?i)\\A(?!\\s*+unit\\b)";
            case OTHER -> "";
        };
        return Pattern.compile(start).matcher(text.code).find();
    }

    /** True if a source is called {@code test}, or uses one of the usual libraries for unit tests. */
    public static boolean isTest(Source source) {
        return source.file().baseName().matches("(?i)tests?\\d*[.].*")
                || TEST_LIBRARY.matcher(source.text().withStrings).find();
    }

    /** The functions that a C source defines, or the types of a Java source. */
    static List<String> defined(SourceText text, Syntax syntax) {
        String pattern = syntax == Syntax.JAVA ? JAVA_TYPE : syntax.isCFamily() ? C_DEFINITION : NOTHING;
        return wordsInGroup(pattern, text.code).toList();
    }

    /** The functions of which a C source has prototypes, or the words of a Java source that may be types. */
    static List<String> expected(SourceText text, Syntax syntax) {
        String pattern = syntax == Syntax.JAVA ? "\\b([A-Z]\\w*)" : syntax.isCFamily() ? C_PROTOTYPE : NOTHING;
        return wordsInGroup(pattern, text.code).toList();
    }

    /** The file names that a source may need. An extra name is harmless, unless the program declares such a class. */
    static List<String> usedBy(SourceText text, Source program, SourceText main) {
        boolean isOutsider = program.access().role() == Role.OUTSIDER;
        String extension = "." + FilenameUtils.getExtension(program.file().baseName());
        Stream<String> stems = switch (program.syntax()) {
            case PYTHON -> namesInPython(text).filter(name -> isOutsider || !STANDARD_MODULES.contains(name));
            case JAVA -> namesInJava(text.code, main.code);
            case C, CPP ->
                text.includes().stream()
                        .map(SourceText.Include::name)
                        .filter(name -> name.matches(".*[.]h(h|pp|xx)?"))
                        .flatMap(name ->
                                Stream.of(name, FilenameUtils.getName(name)).limit(isOutsider ? 2 : 1))
                        .filter(name -> !name.contains("..") && !name.startsWith("/"))
                        .map(FilenameUtils::removeExtension);
            case RUST -> wordsInGroup("\\bmod +(\\w+) *;", text.code);
            case PASCAL -> wordsInGroup("(?i)\\buses\\b([^;]*)", text.code);
            case GO, OTHER -> Stream.empty();
        };
        return stems.distinct().map(stem -> stem + extension).toList();
    }

    /** The first words of the modules that a Python source imports, by a statement or by a name in quotes. */
    private static Stream<String> namesInPython(SourceText text) {
        String code = text.code
                .replaceAll("\\\\\\R", " ")
                .replaceAll("\\bfrom +([\\w.]*\\w) +import\\b[^;\\n]*", "import $1")
                .replaceAll("\\bas +\\w+|(?<=\\w)[.]\\w+", "");
        return Stream.concat(
                wordsInGroup("\\bimport\\b([^;\\n]*)", code),
                wordsInGroup("\\b(?:__import__|import_module) *[(] *['\"](\\w+)", text.withStrings));
    }

    /** The imported paths and the words of a Java source, except for its methods and the types that the main file declares. */
    private static Stream<String> namesInJava(String code, String mainCode) {
        List<String> declared = wordsInGroup(JAVA_TYPE, mainCode).toList();
        Stream<String> imported =
                JAVA_IMPORT.matcher(code).results().map(name -> name.group(1).replace('.', '/'));
        return Stream.concat(imported, words(code.replaceAll("\\b(?<!new\\s{1,9})[a-z]\\w*+\\s*+[(]", " ")))
                .filter(name -> !declared.contains(name));
    }

    private static Stream<String> wordsInGroup(String pattern, String code) {
        return Pattern.compile(pattern).matcher(code).results().flatMap(found -> words(found.group(1)));
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }
}
