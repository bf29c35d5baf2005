package cairn.judge;

import cairn.io.Cache;
import cairn.io.Json;
import cairn.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How one of a problem's own solutions did, in the cache. */
final class RememberedResult {
    private record Outcome(
            int test,
            Verdict verdict,
            int caseNumber,
            long cpuMillis,
            @Nullable Long memoryKib,
            String message,
            List<String> details) {}

    private record Outcomes(List<Outcome> all, List<String> notes) {}

    private RememberedResult() {}

    static Optional<SolutionResult> restore(String key, Source source, List<SolvedTest> tests) {
        return Cache.user()
                .restoreText(key)
                .map(text -> Json.read(text, Outcomes.class))
                .map(kept -> new SolutionResult(
                        source,
                        kept.all.stream()
                                .map(outcome -> tests.get(outcome.test))
                                .toList(),
                        kept.all.stream().map(RememberedResult::restored).toList(),
                        kept.notes,
                        true));
    }

    private static TestResult restored(Outcome kept) {
        OptionalLong memory = kept.memoryKib == null ? OptionalLong.empty() : OptionalLong.of(kept.memoryKib);
        return new TestResult(kept.verdict, kept.caseNumber, kept.cpuMillis, memory, kept.message, kept.details, null);
    }

    static void keep(String key, SolutionResult result, List<SolvedTest> tests) {
        List<Outcome> all = new ArrayList<>();
        for (TestResult each : result.outcomes()) {
            all.add(new Outcome(
                    tests.indexOf(result.tests().get(all.size())),
                    each.verdict(),
                    each.caseNumber(),
                    each.cpuMillis(),
                    each.memoryKib().isPresent() ? each.memoryKib().getAsLong() : null,
                    each.message(),
                    each.details()));
        }
        Cache.user().keepText(key, Json.write(new Outcomes(all, result.notes())));
    }
}
