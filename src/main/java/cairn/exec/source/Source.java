package cairn.exec.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.exec.process.Executables;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.ByteArrayInputStream;
import java.io.File;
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

    /** The folder that it lies in or, for one in a zip, was unpacked into. Then the further ones. */
    public List<Path> folders() {
        return Stream.concat(
                        Stream.ofNullable(new File(name).getAbsoluteFile().getParentFile())
                                .filter(File::isDirectory)
                                .map(File::toPath),
                        includes.stream().map(Path::toAbsolutePath))
                .toList();
    }

    public SourceText text() {
        return new SourceText(new String(bytes(), UTF_8), language);
    }

    public byte[] bytes() {
        byte[] bytes = file.read(in -> BomStripper.of(in).bytes().readNBytes(LONGEST + 1));
        if (bytes.length > LONGEST) {
            throw new UsageException(name + " is over 16 MiB, which is too long for a source");
        }
        return bytes;
    }

    /** The same source under its own name, with another text. */
    public Source withBytes(byte[] other) {
        return new Source(
                name,
                language,
                new DataFile(file.name(), file.relative(), () -> new ByteArrayInputStream(other)),
                includes);
    }
}
