package cairn.exec;

import cairn.exec.source.SourceText;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * The files that a program opens in place of its streams.
 *
 * @param only whether the user has named them, so that the streams do not count
 * @param given further files that it finds in its folder, by name
 */
record OwnFiles(List<String> inputs, List<String> outputs, boolean only, Map<String, Path> given) {
    static final OwnFiles NONE = new OwnFiles(List.of(), List.of(), false, Map.of());

    private static final int MOST = 4;
    private static final Pattern NAME =
            Pattern.compile("(?i)[\"'](?:[.]/)?([\\w-][\\w.-]{0,60}[.](?:in|inp|out|ans|txt|dat))[\"']");
    private static final Pattern OPENS = Pattern.compile(
            "(?i)\\b(freopen(_s)?|fopen(_s)?|[io]?fstream|assign(file)?(?= *[(] *\\w+ *, *')|open(?= *[(] *[^0\\s])|File(Reader|Writer|InputStream|OutputStream)?|Create|Paths?)\\b(?!>)");
    private static final Pattern WRITES = Pattern.compile("[\"'][wa][tb+]*[\"']|(?i:out|ofstream|write|print|create)");

    static OwnFiles named(String name) {
        return new OwnFiles(List.of(name + ".in"), List.of(name + ".out"), true, Map.of());
    }

    /** The files that a source names. It may not open them after all, so it still gets its streams. */
    static OwnFiles in(SourceText source) {
        Set<String> inputs = new LinkedHashSet<>();
        Set<String> outputs = new LinkedHashSet<>();
        if (opensAny(source)) {
            for (String statement : source.withStrings.split("[;\\n]", -1)) {
                NAME.matcher(statement)
                        .results()
                        .map(name -> name.group(1))
                        .forEach(name -> (isOutput(name, statement) ? outputs : inputs).add(name));
            }
        }
        inputs.removeAll(outputs);
        return new OwnFiles(
                inputs.stream().limit(MOST).toList(),
                outputs.stream().limit(MOST).toList(),
                false,
                Map.of());
    }

    static boolean opensAny(SourceText source) {
        return OPENS.matcher(source.withStrings).find();
    }

    private static boolean isOutput(String name, String statement) {
        if (name.matches("(?i).*[.]inp?|in(put)?\\d*[.](txt|dat)")) {
            return false;
        }
        return name.matches("(?i).*[.](out|ans)") || WRITES.matcher(statement).find();
    }

    /** Whether a file that was written is the answer. One that pairs with no input may be a log beside the real answer. */
    boolean isAnswer(String output, boolean hasPrinted) {
        return only
                || !hasPrinted
                || inputs.stream()
                        .anyMatch(input -> FilenameUtils.getBaseName(input).equals(FilenameUtils.getBaseName(output)));
    }
}
