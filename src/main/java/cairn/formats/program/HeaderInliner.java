package cairn.formats.program;

import cairn.exec.source.SourceText;
import cairn.exec.source.Syntax;
import cairn.problem.JuryProgram;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Inlines a program's own headers into its C or C++ source, for judges that take one file. Each character stands for a byte. */
final class HeaderInliner {
    private static final Pattern PRAGMA_ONCE = Pattern.compile("#[ \\t]*pragma[ \\t]+once");

    private final JuryProgram program;
    private final Set<String> judgeHeaders;
    private final Set<String> includedNames = new HashSet<>();

    /** The headers not to inline again: those being inlined, and those with {@code #pragma once}. */
    private final Set<Path> skipped = new HashSet<>();

    private final String text;

    /** The judge supplies {@code judgeHeaders}, so those stay as includes. */
    HeaderInliner(JuryProgram program, Set<String> judgeHeaders) {
        this.program = program;
        this.judgeHeaders = judgeHeaders;
        this.text = inlined(program.source().toAbsolutePath().normalize());
    }

    String text() {
        return text;
    }

    boolean usesTestlib() {
        return includedNames.contains("testlib.h");
    }

    boolean lacksTestlib() {
        return new SourceText(text, Syntax.CPP)
                .includes().stream().anyMatch(include -> include.name().endsWith("testlib.h"));
    }

    private String inlined(Path file) {
        String source = DataFile.of(file).latin1Text().replace("\r\n", "\n");
        SourceText parsed = new SourceText(source, Syntax.CPP);
        StringBuilder result = new StringBuilder(source);
        Matcher pragma = PRAGMA_ONCE.matcher(parsed.code);
        boolean once = pragma.find();
        if (once) {
            result.replace(pragma.start(), pragma.end(), " ".repeat(pragma.end() - pragma.start()));
        }
        skipped.add(file);
        for (SourceText.Include include : parsed.includes()) {
            int from = include.from() + result.length() - source.length();
            result.replace(from, from + include.phrase().length(), replacement(include, file));
        }
        if (!once) {
            skipped.remove(file);
        }
        return result + "\n";
    }

    private String replacement(SourceText.Include include, Path file) {
        String name = include.name();
        if (!include.phrase().startsWith("#")) {
            return include.phrase();
        }
        String fileName = FilenameUtils.getName(name);
        includedNames.add(fileName);
        if (judgeHeaders.contains(fileName)) {
            return "#include \"" + fileName + "\"";
        }
        return Stream.of(file.resolveSibling(name), program.files().get(name))
                .filter(header -> header != null && Files.isRegularFile(header))
                .map(header -> header.toAbsolutePath().normalize())
                .filter(header -> include.phrase().endsWith("\"") || name.contains("."))
                .findFirst()
                .map(header -> skipped.contains(header) ? "" : inlined(header))
                .orElse(include.phrase());
    }
}
