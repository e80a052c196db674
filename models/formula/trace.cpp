#include "models/formula/trace.h"

#include "models/formula/notation.h"

namespace tower {
namespace {

/// a + b + c and a * b * c are each worked out in one step.
bool continuesChain(const Node& node) {
    return (node.op == Op::Add || node.op == Op::Multiply) && node.operands[0].op == node.op &&
           !node.operands[0].bracketed;
}

class StepWriter {
public:
    explicit StepWriter(const Trace& trace) : m_trace(trace) { measure(trace.formula->root); }

    int height(const Node& node) const { return m_heights.at(&node); }

    /// Nodes of at most the given height are written as their values.
    QString write(const Node& node, int reduced, bool isOperand = false) const {
        const auto value = m_trace.values.find(&node);
        if (value == m_trace.values.end()) {
            return "…";
        }
        if (height(node) <= reduced) {
            const QString text = stepText(value->second);
            return isOperand && value->second.sign() < 0 ? u'(' + text + u')' : text;
        }
        const QString text = expand(node, reduced);
        return node.bracketed ? u'(' + text + u')' : text;
    }

private:
    int measure(const Node& node) {
        int height = 0;
        for (const Node& operand : node.operands) {
            if (m_trace.values.contains(&operand)) {
                const bool sameStep = &operand == node.operands.data() && continuesChain(node);
                height = std::max(height, measure(operand) + (sameStep ? 0 : 1));
            }
        }
        for (const Node* link = &node; continuesChain(*link); link = link->operands.data()) {
            m_heights[link->operands.data()] = height;
        }
        m_heights[&node] = height;
        return height;
    }

    static QString operatorText(Op op, const QString& token) {
        if (op == Op::Power) {
            return "^";
        }
        if (op == Op::Multiply) {
            return " × ";
        }
        // The parser turns x% into x / 100.
        if (token == u"%") {
            return " / ";
        }
        return u' ' + token + u' ';
    }

    QString expand(const Node& node, int reduced) const {
        const QString token = m_trace.formula->text.mid(node.span.start, node.span.length);
        if (node.op == Op::Negate) {
            return u'-' + write(node.operands[0], reduced, true);
        }
        if (node.op >= Op::Add && node.op <= Op::NotEqual) {
            const QString joint = operatorText(node.op, token);
            return write(node.operands[0], reduced, true) + joint + write(node.operands[1], reduced, true);
        }
        QStringList arguments;
        for (size_t i = 0; i < node.operands.size(); ++i) {
            const Node& operand = node.operands[i];
            if (node.op != Op::Steps || i == 0) {
                arguments += write(operand, reduced);
            } else if (m_trace.values.contains(&operand)) {
                arguments += stepText(node.operands[i - 1].literal) + ": " + write(operand, reduced);
            }
        }
        return token + u'(' + arguments.join(", ") + u')';
    }

    const Trace& m_trace;
    std::unordered_map<const Node*, int> m_heights;
};

} // namespace

QStringList workedSteps(const Trace& trace) {
    constexpr int mostLines = 24;
    const StepWriter writer(trace);
    const Node& root = trace.formula->root;
    const int height = writer.height(root);
    QStringList lines;
    for (int reduced = 0; reduced < height; reduced += height / mostLines + 1) {
        lines += writer.write(root, reduced);
    }
    lines += writer.write(root, height);
    lines.removeDuplicates();
    return lines;
}

} // namespace tower
