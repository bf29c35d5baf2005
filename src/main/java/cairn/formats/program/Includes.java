package cairn.formats.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.source.Language;
import cairn.exec.source.SourceText;
import cairn.problem.JuryProgram;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Pastes a folder's headers into a C or C++ source, for judges that take one file. Each character stands for a byte. */
final class Includes {

    private static final Pattern ONCE = Pattern.compile("#[ \\t]*pragma[ \\t]+once");

    private final JuryProgram program;
    private final Set<String> judgesOwn;
    private final Set<String> named = new HashSet<>();
    private final Set<Path> blocked = new HashSet<>();
    private final String text;

    /** The headers in {@code judgesOwn} stay includes. */
    Includes(JuryProgram program, Set<String> judgesOwn) {
        this.program = program;
        this.judgesOwn = judgesOwn;
        this.text = pasted(program.source().toAbsolutePath().normalize());
    }

    String text() {
        return text;
    }

    boolean usesTestlib() {
        return named.contains("testlib.h");
    }

    private String pasted(Path file) {
        String source = BomStripper.file(DataFile.of(file))
                .read(in -> IOUtils.toString(in, ISO_8859_1))
                .replace("\r\n", "\n");
        SourceText parts = new SourceText(source, Language.CPP);
        StringBuilder whole = new StringBuilder(source);
        Matcher pragma = ONCE.matcher(parts.code);
        boolean once = pragma.find();
        if (once) {
            whole.replace(
                    pragma.start(), pragma.end(), " ".repeat(pragma.group().length()));
        }
        blocked.add(file);
        for (SourceText.Include include : parts.includes()) {
            int from = include.from() + whole.length() - source.length();
            whole.replace(from, from + include.phrase().length(), replacement(include, file));
        }
        if (!once) {
            blocked.remove(file);
        }
        return whole + "\n";
    }

    private String replacement(SourceText.Include include, Path file) {
        String name = include.name();
        if (!include.phrase().startsWith("#")) {
            return include.phrase();
        }
        String plainName = FilenameUtils.getName(name);
        named.add(plainName);
        if (judgesOwn.contains(plainName)) {
            return "#include \"" + plainName + "\"";
        }
        return Stream.of(file.resolveSibling(name), program.files().get(name))
                .filter(header -> header != null && Files.isRegularFile(header))
                .map(header -> header.toAbsolutePath().normalize())
                .filter(header -> include.phrase().endsWith("\"") || name.contains("."))
                .findFirst()
                .map(header -> blocked.contains(header) ? "" : pasted(header))
                .orElse(include.phrase());
    }
}
