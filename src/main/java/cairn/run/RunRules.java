package cairn.run;

import cairn.source.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How solutions are compiled and run. The limits are those for C and C++.
 *
 * @param fileIo the name, without an ending, of the files that a program reads and writes instead of its streams
 */
public record RunRules(long timeMillis, long memoryMib, Optional<String> fileIo, Map<Language, List<String>> flags) {

    public long timeMillis(Language language) {
        return timeMillis * language.timeFactor();
    }

    public long memoryMib(Language language) {
        return memoryMib + language.extraMib();
    }

    public RunRules withMoreFlags(Language language, List<String> more) {
        Map<Language, List<String>> all = new HashMap<>(flags);
        all.put(language, Stream.concat(flags(language).stream(), more.stream()).toList());
        return new RunRules(timeMillis, memoryMib, fileIo, all);
    }

    List<String> flags(Language language) {
        return flags.getOrDefault(language, language.usualFlags());
    }
}
