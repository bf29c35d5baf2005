package cairn.generate;

import cairn.api.Dice;
import cairn.api.Limits;
import cairn.input.CaseInput;

/** The base of the generators to which a {@link RandomValueSource} hands each kind of value. */
abstract class KindGenerator {
    final RandomValueSource source;
    final CaseInput input;
    final Limits limits;
    final Dice dice;
    final GeneratorOptions options;
    final FormatProfile profile;

    KindGenerator(RandomValueSource source) {
        this.source = source;
        this.input = source.input;
        this.limits = source.limits;
        this.dice = source.dice;
        this.options = source.options;
        this.profile = source.profile;
    }
}
