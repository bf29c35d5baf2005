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
import org.apache.commons.io.function.Uncheck;

/**
 * The main source file of a program.
 *
 * @param name the path as the user would type it
 */
public record Source(String name, Language language, DataFile file, FileAccess access) {
    private static final int MAX_BYTES = 16 << 20;

    /** A source that may use no other file. */
    public static Source of(DataFile file) {
        return of(file, FileAccess.ofOutsider(List.of()));
    }

    public static Source of(DataFile file, FileAccess access) {
        Language language = Language.of(file.baseName())
                .orElseThrow(() -> new UsageException("cannot tell the language of " + file.name()
                        + ": its name must end in " + Language.listExtensions()));
        return new Source(file.name(), language, file, access);
    }

    /** Fails if the file cannot be read or its compiler is missing, before any time is spent on other solutions. */
    public void requireUsable() {
        bytes();
        compiler();
    }

    public Syntax syntax() {
        return language.syntax();
    }

    public String compiler() {
        return Executables.require(language.tool(), "to compile " + name);
    }

    /**
     * The folders to search for headers and modules: the source's own, if it is on disk and the problem's, and then its includes. Each is
     * canonical, so that every spelling of a path gives the same list.
     */
    public List<Path> folders() {
        return Stream.concat(
                        Stream.ofNullable(new File(name).getAbsoluteFile().getParentFile())
                                .filter(own -> access.role() != Role.OUTSIDER && own.isDirectory()),
                        access.includes().stream().map(Path::toFile))
                .map(Source::canonical)
                .toList();
    }

    static Path canonical(File file) {
        return Uncheck.get(file::getCanonicalFile).toPath();
    }

    /** The source for cairn's own analysis. Bytes that are not UTF-8 become U+FFFD. */
    public SourceText text() {
        return new SourceText(new String(bytes(), UTF_8), syntax());
    }

    /** The file's bytes after any byte order mark. UTF-16 and UTF-32 are converted to UTF-8. */
    public byte[] bytes() {
        byte[] bytes = file.read(in -> BomStripper.of(in).bytes().readNBytes(MAX_BYTES + 1));
        if (bytes.length > MAX_BYTES) {
            throw new UsageException(name + " is over 16 MiB, which is too long for a source");
        }
        return bytes;
    }

    /**
     * The bytes to compile. A compiler that insists on UTF-8 gets U+FFFD for any other bytes, so that a comment in GBK costs
     * a student no marks. Python insists unless the source declares its encoding.
     */
    public byte[] bytesForCompiler() {
        byte[] bytes = bytes();
        if (syntax().isCFamily() || syntax() == Syntax.PASCAL || syntax() == Syntax.OTHER) {
            return bytes;
        }
        String text = new String(bytes, UTF_8);
        boolean declaresEncoding = syntax() == Syntax.PYTHON
                && text.lines().limit(2).anyMatch(line -> line.matches("\\s*#.*coding[:=].*"));
        return declaresEncoding ? bytes : text.getBytes(UTF_8);
    }

    /** Another file of this program, such as a module, as a source in the same language. */
    public Source withFile(Path other) {
        return new Source(other.toString(), language, DataFile.of(other), access);
    }

    /** An edited copy of this source, with the same name. */
    public Source withBytes(byte[] other) {
        DataFile edited = new DataFile(file.name(), file.relative(), () -> new ByteArrayInputStream(other));
        return new Source(name, language, edited, access);
    }
}
