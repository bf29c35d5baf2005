package cairn.run;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import cairn.io.Scratch;
import cairn.source.Source;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the slow header that many sources of a class start with once for them all. Threads may share it. */
public final class SharedHeaders implements AutoCloseable {
    private static final Pattern SLOW = Pattern.compile("#\\s*include\\s*<(bits/stdc\\+\\+\\.h|iostream)>");

    /** Precompiling takes as long as three sources, and saves most of the time of each that follows. */
    private static final int FEWEST_SOURCES = 8;

    /** Until this many have had to be compiled, the rest are likely to be in the cache. */
    private static final int FEWEST_COMPILED = 3;

    private final RunRules rules;
    private final Map<Optional<String>, Long> users;
    private final Map<String, Integer> compiled = new ConcurrentHashMap<>();
    private final Map<String, List<String>> flags = new ConcurrentHashMap<>();
    private final Scratch scratch;

    public SharedHeaders(Collection<Source> sources, RunRules rules) {
        this.rules = rules;
        this.users = sources.stream().collect(groupingBy(SharedHeaders::firstInclude, counting()));
        this.scratch = new Scratch();
    }

    private static Optional<String> firstInclude(Source source) {
        return Optional.of(SLOW.matcher(PrecompiledHeader.leadingIncludes(source)))
                .filter(Matcher::lookingAt)
                .map(include -> "#include <" + include.group(1) + ">");
    }

    /** The flags, if any, that are to speed up this source. Ask only when it has to be compiled. */
    List<String> flagsFor(Source source) {
        Optional<String> first = firstInclude(source);
        if (first.isEmpty() || users.getOrDefault(first, 0L) < FEWEST_SOURCES) {
            return List.of();
        }
        if (compiled.merge(first.get(), 1, Integer::sum) == FEWEST_COMPILED) {
            flags.put(first.get(), PrecompiledHeader.flagsFor(first.get(), source.compiler(), rules, scratch));
        }
        return flags.getOrDefault(first.get(), List.of());
    }

    @Override
    public void close() {
        scratch.close();
    }
}
