package cairn.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cairn.io.DataFile;
import cairn.io.Unmarked;
import cairn.message.UsageException;
import cairn.process.Executables;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A solution's text, under the name that the user knows it by.
 *
 * @param includes where to look for its headers and Python modules, after its own folder
 */
public record Source(String name, Language language, DataFile file, List<Path> includes) {
    private static final int LONGEST = 16 << 20;

    public static Source of(DataFile file) {
        return of(file, List.of());
    }

    public static Source of(DataFile file, List<Path> includes) {
        Language language = Language.of(file.baseName())
                .orElseThrow(() -> new UsageException(
                        "cannot tell the language of " + file.name() + ": its name must end in " + Language.endings()));
        return new Source(file.name(), language, file, includes);
    }

    /** Fails if the file cannot be read or its compiler is missing, before any time is spent on other solutions. */
    public void requireUsable() {
        bytes();
        compiler();
    }

    public String compiler() {
        return Executables.require(language.compiler(), "to compile " + name);
    }

    /** Its own folder, then the further ones. */
    public List<Path> folders() {
        List<Path> further = includes.stream().map(Path::toAbsolutePath).toList();
        try {
            Path beside = requireNonNull(Path.of(name).toAbsolutePath().getParent());
            return Stream.concat(Stream.of(beside), further.stream())
                    .filter(Files::isDirectory)
                    .toList();
        } catch (InvalidPathException onlyInAZip) {
            return further;
        }
    }

    public SourceText text() {
        return new SourceText(new String(bytes(), UTF_8), language);
    }

    public byte[] bytes() {
        byte[] bytes = file.read(in -> Unmarked.of(in).bytes().readNBytes(LONGEST + 1));
        if (bytes.length > LONGEST) {
            throw new UsageException(name + " is over 16 MiB, which is too long for a source");
        }
        return bytes;
    }
}
