package cairn.exec;

import cairn.exec.source.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The limits, compiler flags and file I/O for compiling and running programs. The limits are those for C and C++.
 *
 * @param fileIo NAME, if programs read NAME.in and write NAME.out instead of their standard streams
 * @param sameTimeForAllLanguages true if slower languages get no extra time, as on Kattis and Polygon
 */
public record RunSettings(
        long timeMillis,
        long memoryMib,
        Optional<String> fileIo,
        Map<Language, List<String>> flags,
        boolean sameTimeForAllLanguages) {
    public RunSettings(long timeMillis, long memoryMib, Optional<String> fileIo, Map<Language, List<String>> flags) {
        this(timeMillis, memoryMib, fileIo, flags, false);
    }

    public RunSettings withLimits(long millis, long mib) {
        return new RunSettings(millis, mib, fileIo, flags, sameTimeForAllLanguages);
    }

    public long timeMillis(Language language) {
        return sameTimeForAllLanguages ? timeMillis : timeMillis * language.timeFactor();
    }

    public long memoryMib(Language language) {
        return memoryMib + language.extraMemoryMib();
    }

    public RunSettings withMoreFlags(Language language, List<String> more) {
        Map<Language, List<String>> all = new HashMap<>(flags);
        all.put(language, Stream.concat(flags(language).stream(), more.stream()).toList());
        return new RunSettings(timeMillis, memoryMib, fileIo, all, sameTimeForAllLanguages);
    }

    List<String> flags(Language language) {
        return flags.getOrDefault(language, language.defaultFlags());
    }
}
