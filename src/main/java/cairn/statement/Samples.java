package cairn.statement;

import cairn.problem.OriginalText;
import cairn.problem.store.BuiltTest;
import cairn.statement.Statement.Sample;
import cairn.statement.Statement.SampleBlock;
import cairn.statement.markup.Markdown;
import cairn.suite.Suite;
import cairn.support.Lists;
import cairn.support.io.HashedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * The samples that a statement shows. They are the suite's, unless its text has its own, in fenced blocks that are
 * tagged input1, output1 and so on.
 */
final class Samples {
    private static final Pattern TAG = Pattern.compile("(in|out)put([0-9]{1,4})");

    private final Suite suite;
    private final LabelLanguage labels;
    private final List<Sample> own = new ArrayList<>();

    /** True if there is prose between the text's own samples, so that they must stay where they are. */
    private final boolean staysInText;

    /** Takes the text's own samples out of {@code document}, or else gives them headings there. */
    Samples(Suite suite, LabelLanguage labels, Node document, Optional<OriginalText.Kind> target) {
        this.suite = suite;
        this.labels = labels;
        List<FencedCodeBlock> fences = Lists.filter(
                Markdown.findAll(document, FencedCodeBlock.class),
                fence -> TAG.matcher(fence.getInfo()).matches());
        boolean areTogether = fences.size() % 2 == 0;
        for (int i = 1; i < fences.size(); i++) {
            FencedCodeBlock before = fences.get(i - 1);
            FencedCodeBlock fence = fences.get(i);
            boolean isPair =
                    before.getInfo().startsWith("in") && fence.getInfo().startsWith("out");
            if (isPair) {
                own.add(new Sample(before.getLiteral(), fence.getLiteral()));
            }
            areTogether &= isPair == (i % 2 == 1)
                    && before.equals(headingOf(fence).map(Node::getPrevious).orElse(fence.getPrevious()));
        }
        // Polygon prints every sample from a list of its own.
        staysInText = !areTogether
                && !(target.equals(Optional.of(OriginalText.Kind.POLYGON_TEX)) && fences.size() == 2 * own.size());
        for (FencedCodeBlock fence : fences) {
            if (!staysInText) {
                while (headingOf(fence)
                        .filter(heading -> headsOnly(heading, fence))
                        .isPresent()) {
                    fence.getPrevious().unlink();
                }
                fence.unlink();
            } else if (!target.equals(Optional.of(OriginalText.Kind.HYDRO))) {
                Heading heading = new Heading();
                heading.setLevel(3);
                heading.appendChild(new Text(block(fence.getInfo(), "").heading()));
                fence.insertBefore(heading);
            }
        }
    }

    /** The heading right above a sample's block, unless it is that of a part of the statement. */
    private static Optional<Heading> headingOf(Node fence) {
        return fence.getPrevious() instanceof Heading heading
                        && heading.getLevel() > 1
                        && !SectionClassifier.isUsual(heading)
                ? Optional.of(heading)
                : Optional.empty();
    }

    private static boolean headsOnly(Heading heading, Node fence) {
        return fence.getNext() == null
                || (fence.getNext() instanceof Heading next && next.getLevel() <= heading.getLevel());
    }

    private SampleBlock block(String tag, String text) {
        String number = tag.replaceAll("\\D", "");
        String heading = tag.startsWith("in")
                ? labels.format("Sample input %s", "样例输入 %s", number)
                : labels.format("Sample output %s", "样例输出 %s", number);
        return new SampleBlock(tag, heading, text);
    }

    private List<SampleBlock> blocks(int index, Sample sample) {
        return List.of(block("input" + (index + 1), sample.input()), block("output" + (index + 1), sample.output()));
    }

    private static Sample of(BuiltTest test) {
        return new Sample(test.input().text(), test.output().text());
    }

    List<Sample> shown() {
        return own.isEmpty() ? Lists.map(suite.samples(), Samples::of) : List.copyOf(own);
    }

    /** The blocks of each sample that is not in the text: its input and output, or its transcript. */
    List<List<SampleBlock>> blocks() {
        if (staysInText || !own.isEmpty()) {
            return Lists.indexed(staysInText ? 0 : own.size(), i -> blocks(i, own.get(i)));
        }
        List<BuiltTest> tests = suite.samples();
        return Lists.indexed(tests.size(), i -> {
            Path transcript = tests.get(i).solved().transcript();
            if (transcript == null) {
                return blocks(i, of(tests.get(i)));
            }
            String heading = labels.format("Sample dialogue %s", "交互样例 %s", i + 1);
            return List.of(new SampleBlock(
                    Statement.TRANSCRIPT_TAG,
                    heading,
                    labels.labelSenders(HashedFile.of(transcript).text())));
        });
    }

    /** As Markdown, the samples that would be missing on a judge that prints only the sample tests. */
    String thoseThatAreNoTests() {
        List<List<String>> tests = Lists.map(suite.samples(), test -> lines(of(test)));
        return IntStream.range(0, staysInText ? 0 : own.size())
                .filter(i -> !tests.contains(lines(own.get(i))))
                .mapToObj(i -> Lists.join(blocks(i, own.get(i)), block -> block.markdown(true), "\n"))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> lines(Sample sample) {
        return (sample.input().stripTrailing() + "\n\n" + sample.output().stripTrailing())
                .lines()
                .map(String::stripTrailing)
                .toList();
    }
}
