package cairn.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.api.Dice;
import cairn.generate.CaseGenerator;
import cairn.generate.GeneratorOptions;
import cairn.generate.TestPlan;
import cairn.support.message.Escaper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Properties that hold for generated and corrupted files of every kind of variable. */
class KindPropertiesTest {
    private static final List<String> PIECES = List.of(
            "0",
            "1",
            "2",
            "3",
            "00",
            "-",
            "+",
            ".",
            ",",
            "e",
            " ",
            " ",
            "\n",
            "\n",
            "\r",
            "\r\n",
            "\t",
            "\0",
            "a",
            "b",
            "#",
            "S",
            "?",
            "END",
            "stop",
            "\u00A0",
            "\u200B",
            "\uFEFF",
            "\u2028",
            "\u001A",
            "\uFF11",
            "\uFF1F",
            "\u2212",
            "9223372036854775808",
            "0".repeat(1001),
            " ".repeat(1001),
            "\u200B".repeat(400),
            "a".repeat(1100),
            " ".repeat(InputBuffer.SIZE - 20));

    private static byte[] drawn(CaseGenerator generator, GeneratorOptions options, long seed) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        generator.write(options, new Dice(seed), out);
        return out.toByteArray();
    }

    @ParameterizedTest
    @EnumSource
    void whateverIsDrawnIsValidAndIsWrittenBackAsItWasRead(Specimen specimen) throws IOException {
        Declared declared = specimen.declared;
        CaseGenerator generator =
                new CaseGenerator(declared.format(), declared.limits(), List.of("END", "0", " a ", "007", "ab"));
        TestPlan plan = new TestPlan(generator);
        List<GeneratorOptions> allOptions = new ArrayList<>();
        plan.cornerCases().forEach(test -> allOptions.add(test.options()));
        plan.shaped().forEach(test -> allOptions.add(test.options()));
        for (int size = 1; size <= 12; size++) {
            allOptions.add(GeneratorOptions.random(size, 1L << size));
        }
        for (int seed = 0; seed < Math.max(1, Rounds.of(4)) * allOptions.size(); seed++) {
            byte[] file = drawn(generator, allOptions.get(seed % allOptions.size()), seed);
            String text = new String(file, UTF_8);
            assertEquals(List.of(), declared.validate(file).errors(), text);
            assertEquals(Optional.of(text), declared.normalize(file));
            assertEquals(text, declared.rewrite(file));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCorruptedFileIsValidExactlyWhenItEqualsItsNormalFormWhichIsValid(Specimen specimen) {
        Dice dice = Dice.named(1, specimen.name());
        for (int round = Rounds.of(300); round > 0; round--) {
            byte[] file = corrupted(specimen.file, dice);
            Supplier<String> shown = () -> Escaper.text(new String(file, UTF_8).replaceAll(" {100,}", "<spaces>"));
            Optional<String> normal = assertDoesNotThrow(() -> specimen.declared.normalize(file), shown);
            assertEquals(
                    normal.equals(Optional.of(new String(file, UTF_8))),
                    specimen.declared.validate(file).isValid(),
                    shown);
            normal.ifPresent(text ->
                    assertEquals(List.of(), specimen.declared.validate(text).errors(), shown));
        }
    }

    private static byte[] corrupted(String valid, Dice dice) {
        StringBuilder text = new StringBuilder(valid);
        for (long edits = dice.between(1, 4); edits > 0; edits--) {
            int at = dice.below(text.length() + 1);
            text.replace(at, at + dice.below(3), dice.below(5) == 0 ? "" : dice.pick(PIECES));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (bytes.length > 0 && dice.below(10) == 0) {
            bytes[dice.below(bytes.length)] = (byte) dice.next();
        }
        return bytes;
    }
}
