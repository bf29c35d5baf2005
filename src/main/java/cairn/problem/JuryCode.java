package cairn.problem;

import cairn.api.Interactor;
import cairn.api.OutputChecker;

/** A checker or interactor of the setter's own: a program, or Java that runs inside cairn. */
public sealed interface JuryCode
        permits JuryProgram, JuryCode.JavaChecker, JuryCode.JavaInteractor, JuryCode.ReferenceChecker {
    /** Judges each case of an output by the model's answer. */
    record JavaChecker(OutputChecker code) implements JuryCode {}

    record JavaInteractor(Interactor code) implements JuryCode {}

    /** A plugin's {@link cairn.api.Checker} that accepts other outputs than the Java reference's. */
    record ReferenceChecker() implements JuryCode {}
}
