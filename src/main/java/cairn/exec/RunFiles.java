package cairn.exec;

import cairn.exec.source.SourceText;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * The files in a run's working folder: those that the program reads and writes instead of its streams, and its data.
 *
 * @param mandatory true if the problem or {@code --file-io} names the files, so that the standard streams are ignored
 * @param data further files that the program may read, by name
 */
record RunFiles(List<String> inputs, List<String> outputs, boolean mandatory, Map<String, Path> data) {
    static final RunFiles NONE = ofData(Map.of());

    private static final int MAX_FILES = 4;
    private static final Pattern NAME =
            Pattern.compile("(?i)[\"'](?:[.]/)?([\\w-][\\w.-]{0,60}[.](?:in|inp|out|ans|txt|dat))[\"']");
    private static final Pattern OPENS = Pattern.compile(
            "(?i)\\b(freopen(_s)?|fopen(_s)?|[io]?fstream|assign(file)?(?= *[(] *\\w+ *, *')|open(?= *[(] *[^0\\s])|File(Reader|Writer|InputStream|OutputStream)?|Create|Paths?)\\b(?!>)");
    private static final Pattern WRITES = Pattern.compile("[\"'][wa][tb+]*[\"']|(?i:out|ofstream|write|print|create)");

    static RunFiles ofData(Map<String, Path> data) {
        return new RunFiles(List.of(), List.of(), false, data);
    }

    static RunFiles required(FileIo files) {
        return new RunFiles(
                files.input().stream().toList(), files.output().stream().toList(), true, Map.of());
    }

    /** Guesses the input and output files from a source. It may not open them, so it still gets its streams. */
    static RunFiles guessedFrom(SourceText source) {
        Set<String> inputs = new LinkedHashSet<>();
        Set<String> outputs = new LinkedHashSet<>();
        for (String statement : opensAny(source) ? source.withStrings.split("[;\n]", -1) : new String[0]) {
            for (Matcher name = NAME.matcher(statement); name.find(); ) {
                (isOutput(name.group(1), statement) ? outputs : inputs).add(name.group(1));
            }
        }
        inputs.removeAll(outputs);
        List<String> read = inputs.stream().limit(MAX_FILES).toList();
        return new RunFiles(read, outputs.stream().limit(MAX_FILES).toList(), false, Map.of());
    }

    static boolean opensAny(SourceText source) {
        return OPENS.matcher(source.withStrings).find();
    }

    private static boolean isOutput(String name, String statement) {
        boolean isInput = name.matches("(?i).*[.]inp?|in(put)?\\d*[.](txt|dat)");
        return !isInput
                && (name.matches("(?i).*[.](out|ans)")
                        || WRITES.matcher(statement).find());
    }

    /** True if an output file has the stem of an input file. Any other may be just a log. */
    boolean pairsWithInput(String output) {
        return inputs.stream().map(FilenameUtils::getBaseName).anyMatch(FilenameUtils.getBaseName(output)::equals);
    }
}
