package cairn.cli.page;

import static java.util.Objects.requireNonNullElse;

import cairn.audit.Audit;
import cairn.audit.AuditReport;
import cairn.generate.FormatProfile;
import cairn.problem.CaseFormat;
import cairn.problem.TestResult;
import cairn.problem.store.SolvedTest;
import cairn.suite.TestFacts;
import cairn.support.io.DataFile;
import cairn.support.message.Escaper;
import cairn.support.message.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each test holds and whom it rejects, and pictures of the small ones. */
record TestTable(List<Row> rows, List<Outcome> outcomes, List<Pictured> pictures) {
    private static final int FILLS = 3;
    private static final int PREVIEW_LINES = 8;
    private static final int PREVIEW_LETTERS = 60;
    private static final int MOST_PICTURES = 12;

    /** A test that cannot be read has no contents. */
    record Row(String name, @Nullable Contents contents, List<String> rejects, List<Share> shares, String balance) {}

    record Contents(String size, String sizes, TestFacts facts, String input, String answer) {}

    record Outcome(String name, int fill) {}

    record Share(int fill, String width) {}

    record Pictured(String test, InputPicture picture) {}

    static TestTable of(AuditReport report, Audit.Evidence evidence) {
        List<Outcome> outcomes = new ArrayList<>();
        report.outcomes().keySet().forEach(name -> outcomes.add(new Outcome(name, outcomes.size() % FILLS)));
        Optional<FormatProfile> anatomy = evidence.task().format().map(CaseFormat::profile);
        Map<String, Contents> contents = new HashMap<>();
        evidence.tests().forEach(test -> contents.put(test.name(), contents(test, evidence, anatomy)));
        return new TestTable(
                report.tests().stream()
                        .map(test -> new Row(
                                test.name(),
                                contents.get(test.name()),
                                rejectedBy(test.name(), report, evidence),
                                outcomes.stream()
                                        .map(outcome -> new Share(
                                                outcome.fill,
                                                Phrases.percent(
                                                        test.outcomes().getOrDefault(outcome.name, 0), test.cases())))
                                        .toList(),
                                Phrases.shares(test.outcomes())))
                        .toList(),
                outcomes,
                pictures(evidence));
    }

    private static Contents contents(SolvedTest test, Audit.Evidence evidence, Optional<FormatProfile> anatomy) {
        String purpose = Optional.ofNullable(evidence.own().byStem().get(test.name()))
                .filter(own -> own.solved().input().equals(test.input()))
                .map(own -> own.label().purpose())
                .orElse("");
        TestFacts facts = TestFacts.of(test, purpose, evidence.task(), anatomy);
        return new Contents(
                Phrases.size(facts.bytes()),
                facts.sizesInWords(),
                facts,
                start(test.input()),
                start(requireNonNullElse(test.transcript(), test.answer())));
    }

    private static String start(Path file) {
        String start =
                DataFile.of(file).read(in -> String.join("\n", Escaper.lines(in.readNBytes(1 << 22), PREVIEW_LINES)));
        return start.replaceAll("(?m)^(.{" + PREVIEW_LETTERS + "}).{4,}", "$1...");
    }

    private static List<String> rejectedBy(String test, AuditReport report, Audit.Evidence evidence) {
        long mistakes = report.mistakes().stream()
                .filter(mistake -> mistake.rejectedBy().containsKey(test))
                .count();
        return Stream.concat(
                        evidence.results().stream()
                                .filter(result -> Optional.ofNullable(
                                                result.results().get(test))
                                        .filter(TestResult::failed)
                                        .isPresent())
                                .map(result -> result.solution().file().baseName()),
                        Stream.of(Phrases.count(mistakes, "mistake")).filter(any -> mistakes > 0))
                .toList();
    }

    /** The largest that can be drawn show the most, but the samples are always among them. */
    private static List<Pictured> pictures(Audit.Evidence evidence) {
        List<Pictured> all = evidence.task().format().stream()
                .flatMap(cases -> evidence.tests().stream()
                        .flatMap(test ->
                                InputPicture.of(cases, test.input())
                                        .map(picture -> new Pictured(test.name(), picture))
                                        .stream()))
                .toList();
        int samples = Math.min(evidence.own().samples().size(), MOST_PICTURES / 2);
        return IntStream.range(0, all.size())
                .filter(i -> i < samples || i >= all.size() - MOST_PICTURES + samples)
                .mapToObj(all::get)
                .toList();
    }
}
