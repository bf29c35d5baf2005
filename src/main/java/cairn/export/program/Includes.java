package cairn.export.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.io.DataFile;
import cairn.io.Unmarked;
import cairn.plugin.CheckerProgram;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Pastes a folder's headers into a C or C++ source, for judges that take one file. Each character stands for a byte. */
final class Includes {
    /** Comments and strings are matched too, so that nothing is pasted into one. */
    private static final Pattern PIECE = Pattern.compile(
            "(?sm)/\\*.*?\\*/|//[^\\n]*|\"(?:\\\\.|[^\"\\\\\\n])*+\"|^[ \\t]*#[ \\t]*(?:include[ \\t]*[\"<]([^\">\\n]+)[\">]|(pragma[ \\t]+once))");

    private final CheckerProgram program;
    private final Set<String> judgesOwn;
    private final Set<String> named = new HashSet<>();
    private final Set<Path> blocked = new HashSet<>();
    private final String text;

    /** The headers in {@code judgesOwn} stay includes. */
    Includes(CheckerProgram program, Set<String> judgesOwn) {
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
        String source = Unmarked.file(DataFile.of(file))
                .read(in -> new String(in.readAllBytes(), ISO_8859_1))
                .replace("\r\n", "\n");
        boolean once = PIECE.matcher(source).results().anyMatch(piece -> piece.group(2) != null);
        blocked.add(file);
        String whole = PIECE.matcher(source).replaceAll(piece -> Matcher.quoteReplacement(replacement(piece, file)));
        if (!once) {
            blocked.remove(file);
        }
        return whole + "\n";
    }

    private String replacement(MatchResult piece, Path file) {
        String name = piece.group(1);
        if (name == null) {
            return piece.group(2) == null ? piece.group() : "";
        }
        String plainName = FilenameUtils.getName(name);
        named.add(plainName);
        if (judgesOwn.contains(plainName)) {
            return "#include \"" + plainName + "\"";
        }
        return Stream.of(file.resolveSibling(name), program.files().get(name))
                .filter(header -> header != null && Files.isRegularFile(header))
                .map(header -> header.toAbsolutePath().normalize())
                .filter(header -> piece.group().endsWith("\"") || name.contains("."))
                .findFirst()
                .map(header -> blocked.contains(header) ? "" : pasted(header))
                .orElse(piece.group());
    }
}
