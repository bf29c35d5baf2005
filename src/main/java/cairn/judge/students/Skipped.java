package cairn.judge.students;

import cairn.exec.source.Language;
import cairn.support.io.DataFile;
import java.util.Locale;

/**
 * A file that is not judged. {@code judge --json} prints it as it is.
 *
 * @param program true if the file is a student's solution all the same, so that the marking is incomplete
 */
public record Skipped(String file, String reason, boolean program, Kind kind) {
    /** What a skipped file is. An auxiliary file belongs with a program, as a header, a binary or a backup does. */
    public enum Kind {
        PROGRAM,
        AUXILIARY,
        DOCUMENT,
        EMPTY_FOLDER
    }

    Skipped(String file, Kind kind, String reason) {
        this(file, reason, kind == Kind.PROGRAM, kind);
    }

    /** A copy that does not make the marking incomplete, for a skipped program that costs no student a mark. */
    Skipped excused() {
        return program ? new Skipped(file, Kind.AUXILIARY, reason) : this;
    }

    /** Tells by its name what a file that is no source is. */
    static Skipped notASource(DataFile file) {
        String name = file.name();
        String stem = Naming.stem(file.baseName());
        String unknown = "its name does not end in " + Language.listExtensions();
        String rename = "its name has a second extension; if it is a program, rename it to " + stem;
        if (Naming.isHeader(name)) {
            return new Skipped(name, Kind.AUXILIARY, "it is a header");
        }
        return switch (name.endsWith("~")
                ? ".bak"
                : file.baseName().substring(stem.length()).toLowerCase(Locale.ROOT)) {
            case ".exe", ".class", ".o", ".obj", ".pyc", ".gch" ->
                new Skipped(name, Kind.AUXILIARY, "it is compiled already, and only sources are judged");
            case ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2" ->
                new Skipped(name, Kind.PROGRAM, "it is an archive; unpack it");
            case ".cs", ".kt", ".js", ".rb", ".hs", ".php", ".ipynb" -> new Skipped(name, Kind.PROGRAM, unknown);
            case ".bak", ".orig", ".swp" -> new Skipped(name, Kind.AUXILIARY, "it is a backup");
            default ->
                Naming.isSource(stem)
                        ? new Skipped(name, Kind.PROGRAM, rename)
                        : new Skipped(name, Kind.DOCUMENT, unknown);
        };
    }
}
