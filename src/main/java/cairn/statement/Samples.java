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
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/**
 * The samples that a statement shows. They are the suite's, unless its text has its own, in fenced blocks that are
 * tagged input1, output1 and so on.
 */
final class Samples {
    private static final Pattern TAG = Pattern.compile("(in|out)put([0-9]{1,4})");

    private final Suite suite;
    private final LabelLanguage labels;
    private final List<Sample> own = new ArrayList<>();

    private final boolean areInText;

    /** The text's own samples stay in {@code document}, under headings, but for those that are printed anyway. */
    Samples(Suite suite, LabelLanguage labels, Node document, Optional<OriginalText.Kind> target) {
        this.suite = suite;
        this.labels = labels;
        List<FencedCodeBlock> fences = new ArrayList<>(Markdown.findAll(document, FencedCodeBlock.class));
        fences.removeIf(fence -> !TAG.matcher(fence.getInfo()).matches());
        boolean areTogether = fences.stream().skip(1).allMatch(fence -> fence.getPrevious() instanceof FencedCodeBlock);
        List<FencedCodeBlock> paired = new ArrayList<>();
        for (int i = 1; i < fences.size(); i++) {
            if (fences.get(i - 1).getInfo().startsWith("in")
                    && fences.get(i).getInfo().startsWith("out")) {
                own.add(new Sample(fences.get(i - 1).getLiteral(), fences.get(i).getLiteral()));
                paired.addAll(fences.subList(i - 1, i + 1));
            }
        }
        List<String> tests = own.isEmpty() ? List.of() : Lists.map(suite.samples(), test -> trimmed(of(test)));
        for (int i = 0; i < paired.size(); i++) {
            // Polygon and FPS have fields for all samples, and Kattis prints those that are tests.
            boolean isPrinted = switch (target.orElse(OriginalText.Kind.MARKDOWN)) {
                case POLYGON_TEX, HTML -> true;
                case KATTIS_TEX -> tests.contains(trimmed(own.get(i / 2)));
                case HYDRO, MARKDOWN -> areTogether && tests.equals(Lists.map(own, Samples::trimmed));
            };
            if (isPrinted) {
                remove(paired.get(i));
            }
        }
        fences.removeIf(fence -> fence.getParent() == null);
        areInText = !fences.isEmpty();
        // Hydro gives them headings itself.
        for (FencedCodeBlock fence :
                target.equals(Optional.of(OriginalText.Kind.HYDRO)) ? List.<FencedCodeBlock>of() : fences) {
            fence.insertBefore(
                    Markdown.parse("### " + block(fence.getInfo(), "").heading())
                            .getFirstChild());
        }
    }

    /** Removes a block, and the heading of a section of samples that it leaves empty. */
    private static void remove(Node fence) {
        boolean isLast = fence.getNext() == null || fence.getNext() instanceof Heading;
        if (isLast
                && fence.getPrevious() instanceof Heading heading
                && heading.getLevel() > 1
                && !SectionClassifier.isUsual(heading)) {
            heading.unlink();
        }
        fence.unlink();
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
        if (areInText || !own.isEmpty()) {
            return Lists.indexed(areInText ? 0 : own.size(), i -> blocks(i, own.get(i)));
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

    private static String trimmed(Sample sample) {
        return (sample.input().stripTrailing() + "\n\n" + sample.output().stripTrailing()).replaceAll("(?m) +$|\r", "");
    }
}
