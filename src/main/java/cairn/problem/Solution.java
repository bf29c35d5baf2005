package cairn.problem;

import cairn.api.Expected;
import cairn.io.DataFile;
import cairn.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A contestant-style program, and what the tests must make of it.
 *
 * @param expected how it must fail, or null if it is partial and may fail in any way
 * @param points what it must get, if the setter has said
 * @param includes where to look for its headers and modules, after its own folder
 * @param bundled whether it ships with cairn
 */
public record Solution(
        @Nullable Expected expected, @Nullable Integer points, DataFile file, List<Path> includes, boolean bundled) {
    public static final String PARTIAL = "partially_accepted";

    /** Anyone's program, which is to be accepted, and may include the headers of the problem's folder. */
    public static Solution submitted(DataFile file, ProblemParts parts) {
        return new Solution(
                Expected.ACCEPTED,
                null,
                file,
                parts.folder().map(ProblemFolder::path).stream().toList(),
                false);
    }

    /** The folder of solutions that stands for an expectation. */
    public static String folderOf(@Nullable Expected expected) {
        return expected == null ? PARTIAL : expected.name().toLowerCase(Locale.ROOT);
    }

    public Solution getting(int stated) {
        return new Solution(expected, stated, file, includes, bundled);
    }

    public boolean isAccepted() {
        return expected == Expected.ACCEPTED;
    }

    public Source source() {
        return Source.of(file, includes);
    }

    public String folder() {
        return folderOf(expected);
    }

    /** The name with the folder of its verdict, as in {@code wrong_answer/plain_nim.cpp}. */
    public String path() {
        return folder() + "/" + file.baseName();
    }

    /** Whether this is its file's name, alone or after its folder. */
    public boolean isNamed(String name) {
        return file.baseName().equals(name) || path().equals(name);
    }
}
