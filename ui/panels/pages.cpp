#include "panels/pages.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace modescope {

Pages::Pages(const QString& name) : m_tabs(new QTabBar), m_row(new QHBoxLayout), m_stack(new QStackedWidget)
{
    m_tabs->setAccessibleName(name);
    m_tabs->setProperty("role", "pages");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_row->setContentsMargins(6, 4, 8, 2);
    m_row->setSpacing(12);
    m_row->addWidget(m_tabs);
    m_row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_row);
    column->addWidget(m_stack, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_stack->setCurrentIndex(index);
        // A stack would otherwise be as large as its largest page needs.
        for (int page = 0; page < m_stack->count(); ++page) {
            const auto policy = page == index ? QSizePolicy::Expanding : QSizePolicy::Ignored;
            m_stack->widget(page)->setSizePolicy(policy, policy);
        }
        Q_EMIT currentChanged(index);
    });
}

void Pages::add(const QString& title, QWidget* page)
{
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stack->addWidget(page);
    m_tabs->addTab(title);
}

void Pages::addBeside(QWidget* widget)
{
    m_row->addSpacing(12);
    m_row->addWidget(widget);
}

int Pages::current() const
{
    return m_tabs->currentIndex();
}

void Pages::setCurrent(int index)
{
    m_tabs->setCurrentIndex(index);
}

} // namespace modescope
