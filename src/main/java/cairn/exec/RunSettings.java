package cairn.exec;

import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import java.util.List;
import java.util.stream.Stream;

/**
 * The limits, tools and file I/O for compiling and running programs. The limits are those for C and C++.
 *
 * @param sameTimeForAllLanguages true if slower languages get no extra time, as on Kattis and Polygon
 */
public record RunSettings(
        long timeMillis, long memoryMib, FileIo fileIo, ToolOptions tools, boolean sameTimeForAllLanguages) {
    /** The usual settings, which still lack their limits. */
    public static final RunSettings DEFAULT = new RunSettings(0, 0, FileIo.STREAMS, ToolOptions.DEFAULT, false);

    public RunSettings withLimits(long millis, long mib) {
        return new RunSettings(millis, mib, fileIo, tools, sameTimeForAllLanguages);
    }

    public RunSettings withFileIo(FileIo files) {
        return new RunSettings(timeMillis, memoryMib, files, tools, sameTimeForAllLanguages);
    }

    public RunSettings withTools(ToolOptions other) {
        return new RunSettings(timeMillis, memoryMib, fileIo, other, sameTimeForAllLanguages);
    }

    public RunSettings withSameTimeForAllLanguages() {
        return new RunSettings(timeMillis, memoryMib, fileIo, tools, true);
    }

    public RunSettings withFlags(Syntax syntax, List<String> flags) {
        return withTools(tools.withFlags(syntax, flags));
    }

    public RunSettings withMoreFlags(Language language, List<String> more) {
        return withFlags(
                language.syntax(),
                Stream.concat(flags(language).stream(), more.stream()).toList());
    }

    public long timeMillis(Language language) {
        return sameTimeForAllLanguages
                ? timeMillis
                : timeMillis * tools.choose(language).timeFactor();
    }

    public long memoryMib(Language language) {
        return memoryMib + tools.choose(language).extraMemoryMib();
    }

    List<String> flags(Language language) {
        return tools.flags(language);
    }
}
